"""A room with a long past, and a race whose replay has gone."""

from playwright.async_api import expect

from freecell_race.store import Store, keys
from freecell_race.store.rooms import DAY_MS
from freecell_race.store.store import open_database
from tests.browser.audit import audit
from tests.browser.languages import PSEUDO, proofread
from tests.browser.league import button, link
from tests.support.ledgers import put_history
from tests.support.races import play, racing


async def test_a_race_without_its_replay_keeps_its_results(open_page, client, redis_url):
    async with racing(client, "Ann", "Bob", grace=0) as race:
        await play(race.seats[0])
        await race.seats[0].finished()
    async with open_database(redis_url) as database:
        await Store(database).races.record(race.race)
        await database.call("DEL", keys.of_record(race.race).replay)

    page = await open_page(f"/races/{race.race}/ghosts", phone=True)
    await expect(page.get_by_role("main")).to_contain_text("it has no ghosts to race")
    await link(page, "See the results").click()
    await audit(page, page.get_by_text("replay is no longer kept. Its results stay."))
    await expect(page.get_by_role("row")).to_contain_text(["Racer", "Ann", "Bob"])
    await expect(link(page, "Race this")).to_have_count(0)

    page = await open_page(f"/races/{race.race}", **PSEUDO)
    await expect(page.get_by_role("row")).to_have_count(3)
    await proofread(page, ["Ann", "Bob"])


async def test_a_long_history_lists_earlier_races_when_asked(open_page, client, redis_url):
    code = await client.create_room(await client.create_player("Ann"))
    async with open_database(redis_url) as database:
        times = [*range(3), *range(DAY_MS, DAY_MS + 200)]
        await put_history(database, code, "Ann", times)

    page = await open_page(f"/r/{code}/history", phone=True)
    races = page.get_by_role("region", name="Races").get_by_role("link")
    await expect(races.last).to_contain_text("Race 101:")
    await button(page, "Earlier races").click()
    await expect(races).to_have_count(200)
    await expect(races.nth(100)).to_be_focused()
    await expect(races.first).to_contain_text("Race 200:")
    await button(page, "Earlier races").click()
    await expect(races).to_have_count(3)
    await expect(button(page, "Earlier races")).to_be_hidden()
    await page.get_by_role("combobox", name="Evening").select_option("All time")
    await expect(races).to_have_count(203)
