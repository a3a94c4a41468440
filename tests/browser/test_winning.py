"""How a win, a personal best and a tied series look."""

from playwright.async_api import expect

from tests.browser.audit import audit
from tests.browser.room import Room
from tests.support.races import play, racing

COUNT_CONFETTI = """
    window.showers = 0;
    new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        showers += added.filter((node) => node.className === "confetti").length;
    }).observe(document, { childList: true, subtree: true });
"""


async def round_won_by(winner, loser, host):
    """Only the winner finishes."""
    await host.start()
    for seat in winner, loser:
        await seat.until(lambda seat=seat: seat.room.phase == "racing")
    await loser.resign()
    await play(winner)
    for seat in winner, loser:
        await seat.finished()


async def test_a_win_is_celebrated_once_and_a_tie_can_be_raced_off(open_page, client):
    async with racing(client, "Ann", "Bo", rounds=2) as race:
        ann, bo = race.seats
        page = await open_page(phone=True)
        await page.add_init_script(COUNT_CONFETTI)
        room = await Room.visit_as(page, race.code, race.players[0])
        await bo.resign()
        await play(ann)
        await expect(room.heading).to_have_text("You won")
        await expect(room.heading).to_have_attribute("data-medal", "1")
        await bo.say("Well played")
        await expect(room.messages).to_contain_text(["Well played"])
        assert await page.evaluate("showers") == 1
        await page.reload()
        await audit(page, room.link("Learn from it"))
        assert await page.evaluate("showers") == 0

        await round_won_by(bo, ann, ann)
        await expect(room.text("total time decided").first).to_be_visible()
        await room.button("Settle it with one more round").click()
        await expect(room.heading).to_have_text("Bo won, you came 2nd")
        await round_won_by(bo, ann, ann)
        await expect(room.heading).to_have_text("Bo won the series")
        await expect(room.text("settled by an extra round").first).to_be_visible()
        await expect(room.heading).to_have_attribute("data-medal", "")
