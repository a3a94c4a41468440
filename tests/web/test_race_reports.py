"""Asking for an ended race, alone and in a crowd."""

import asyncio

import httpx

from freecell_race.services.shared_reads import SharedReads
from tests.support.oracle import solution
from tests.support.races import play, racing


async def test_a_report_comes_with_all_steps_or_one_racers_or_none(client, server):
    async with racing(client, "Ann", "Bob") as race:
        for seat, count in zip(race.seats, (3, 5), strict=True):
            await play(seat, solution()[:count])
            await seat.resign()
        await race.seats[0].finished()
    queries = "", "played=1", f"player={race.players[0].id}", "player=nobody", "played=0"
    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1/races") as http:
        answers = await asyncio.gather(*(http.get(f"{race.race}?{each}") for each in queries))
        refused = await http.get(f"{race.race}?played=some")
    reports = [answer.json() for answer in answers]
    assert [len(report.pop("played")) for report in reports] == [8, 8, 3, 0, 0]
    assert all(report == reports[0] for report in reports)
    assert refused.json()["error"]["code"] == "bad_query"


async def test_a_crowd_shares_reads_but_none_that_began_before_it_asked():
    reads, begun, release, count = SharedReads(), asyncio.Event(), asyncio.Event(), 0

    async def read():
        nonlocal count
        number = count = count + 1
        begun.set()
        await release.wait()
        return number

    first = asyncio.create_task(reads.get("race", read))
    await begun.wait()
    crowd = asyncio.gather(*(reads.get("race", read) for _ in range(60)))
    release.set()
    assert (await first, set(await crowd)) == (1, {2})
    assert await reads.get("race", read) == 3
