"""Challenges, from the home page to the final table."""

import asyncio
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from freecell_race.sdk import Client
from freecell_race.store.local import local_redis
from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO, proofread
from tests.browser.room import Room, race_against_bo
from tests.support.challenges import AT_ONCE, in_an_hour, play_round, secret_deals, solutions
from tests.support.server import Server

BO = "<b>@Bo"
# As on plain http.
NO_CLIPBOARD = """
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => (window.copied = document.activeElement.value));
"""


async def give_up(room):
    await room.table.ready()
    await room.table.give_up()
    await expect(room.results.first).to_be_visible()


async def test_three_friends_play_at_different_times_across_a_restart(open_page, tmp_path):
    with local_redis(tmp_path, print) as redis_url, Server("--redis", redis_url) as server:
        options = {"base_url": server.url, **STILL}
        ann = Room(await open_page("/", **options))
        await ann.page.get_by_label("Your name").fill("Ann")
        await ann.page.get_by_role("button", name="Challenge friends").click()
        await expect(ann.heading).to_have_text("Your challenge")
        link = await ann.page.get_by_label("Invitation link").input_value()
        id = link.rpartition("/")[2]
        await ann.button("Play round 1").click()
        await ann.table.ready()
        await ann.table.choose_tap_style("Select, then place")
        await ann.table.tap_move({"from": "t0", "to": "c0", "count": 1})
        await give_up(ann)

        bo = Room(await open_page(link, phone=True, timezone_id="Asia/Tokyo", **options))
        await expect(bo.heading).to_have_text("Ann challenges you")
        async with Client(server.url) as client:
            closes_at = (await client.challenge(id)).closes_at
        in_tokyo = datetime.fromtimestamp(closes_at / 1000, ZoneInfo("Asia/Tokyo"))
        await expect(
            bo.text(re.compile(f"Closes {in_tokyo:%A}.*{in_tokyo:%-I:%M}"))
        ).to_be_visible()
        await audit(bo.page, bo.text("could look first under a second name"))
        await bo.page.get_by_label("Your name").fill(BO)
        await bo.button("Play round 1").click()
        await bo.table.ready()
        await expect(bo.page.locator("main")).to_contain_text("Ann")

        await asyncio.to_thread(server.kill)
        await asyncio.to_thread(server.start)
        await bo.page.goto(link)
        await bo.button("Resume").click()
        await give_up(bo)
        await expect(bo.results).to_have_count(2)
        await expect(bo.heading).to_have_text("You did not finish")
        await bo.button("Next round").click()
        await expect(bo.text("Round 2 of 3")).to_be_visible()
        await give_up(bo)

        cy = Room(await open_page(**options))
        await cy.page.add_init_script(NO_CLIPBOARD)
        await cy.page.goto(link)
        await cy.page.get_by_label("Your name").fill("Cy")
        await cy.button("Play round 1").click()
        await give_up(cy)
        await cy.link("See the standings").click()
        rows = cy.page.get_by_role("table", name="Standings").locator("tbody tr")
        await expect(rows).to_have_count(3)
        await expect(rows.filter(has_text=BO)).to_contain_text("2/3")
        await expect(cy.button("Play round 2")).to_be_visible()
        for round, replays in (1, 3), (2, 0):
            table = cy.page.get_by_role("table", name=f"Round {round} of 3")
            await expect(table).to_be_visible()
            await expect(table.get_by_role("link")).to_have_count(replays)
        replay = Room(await cy.page.context.new_page())
        last_run = cy.page.get_by_role("table", name="Round 1 of 3").get_by_role("row", name=BO)
        await replay.page.goto(await last_run.get_by_role("link").get_attribute("href"))
        await expect(replay.heading).to_have_text(f"{BO} did not finish")
        await replay.page.close()
        await cy.button("Copy results").click()
        await expect(cy.text("Results copied")).to_be_visible()
        copied = await cy.page.evaluate("copied")
        assert all(part in copied for part in ("Ann", "Cy", "<b>@\u200bBo", link))
        deals = (await secret_deals(redis_url, id)).values()
        assert not {str(deal) for deal in deals if deal > 9} & {*re.findall(r"\w+", copied)}
        for room in ann, bo, cy:
            await room.page.close()


async def test_the_pages_are_translated_and_fit_a_small_phone(open_page, client, redis_url):
    ann = await client.create_player("Ann")
    id = await client.create_challenge(ann, in_an_hour(), rounds=2, **AT_ONCE)
    await play_round(client, ann, id, (await solutions(redis_url, id))[1])
    page = await open_page(f"/c/{id}", timezone_id="UTC", **PSEUDO, **STILL)
    await expect(page.locator(".headline-figure")).to_contain_text("Ann")
    await proofread(page, names=["Ann"])

    await page.locator("a[href=challenge]").click()
    await page.locator("summary").click()
    await page.locator("select").nth(1).select_option("")
    await page.locator("input[name=name]").fill("Bo")
    await page.locator("input[type=datetime-local]").fill("2020-01-01T12:00")
    await page.locator("main .primary").click()
    await expect(page.get_by_role("alert")).not_to_be_empty()
    await proofread(page, names=["Bo", "2020-01-01T12:00"])
    await page.locator("select").nth(1).select_option("7")
    await page.locator("main .primary").click()
    await expect(page.locator(".invitation")).to_be_visible()
    await proofread(page, names=["Bo"])


async def test_copied_results_follow_the_series_and_lead_to_the_deal_unseen(open_page, client):
    page = await open_page(**STILL)
    await page.add_init_script(NO_CLIPBOARD)
    async with race_against_bo(client, page, rounds=2, deal=31465) as (ann, bo):
        for last, score in (False, "0 home"), (True, "2 points"):
            await bo.resign()
            await give_up(ann)
            await ann.button("Copy results").click()
            *lines, link = (await page.evaluate("copied")).splitlines()
            assert {*lines[1:]} == {f"🥇 Ann · {score}", f"🥇 Bo · {score}"}
            assert "31465" not in lines[0]
            if not last:
                await bo.start()
                await bo.started()
    await page.goto(link)
    await expect(ann.heading).to_have_text("Ann challenges you")
