"""What the first release stored opens whole, and says all that it said then."""

import asyncio
import csv

import httpx
import pytest

from freecell_race.sdk import Client, Refusal
from tests.release.evening import (
    ANSWERS,
    BACKUP,
    CLUB,
    FACTS,
    LINE,
    PLAYERS,
    bring_race_to_today,
    load_store,
)
from tests.support.cli import run
from tests.support.races import play
from tests.support.server import Server

_OF_THE_MOMENT = {"present", "version", "resets_at", "current"}
"""These depend on the date, or on who is connected."""


def unsaid(then, now, at):
    """Lists what an answer has lost or changed. It may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        moved = {"starts_at", "ends_at"} if at == f"rooms/{CLUB}" else set()
        names = then.keys() - _OF_THE_MOMENT - moved
        return [x for name in names for x in unsaid(then[name], now.get(name, ...), f"{at} {name}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = enumerate(zip(then, now, strict=True))
        return [x for index, pair in pairs for x in unsaid(*pair, f"{at} {index}")]
    return [] if then == now else [f"{at} was {then!r}, and is {now!r}"]


def rows(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def changed_answers(server):
    changes = []
    with httpx.Client(base_url=f"{server.url}/api/v1") as http:
        for each in ANSWERS:
            path, then, player = each["path"], each["answer"], PLAYERS.get(each["as"])
            headers = {"Authorization": f"Bearer {player.token}"} if player else {}
            now = http.get(path, headers=headers).raise_for_status()
            if path.endswith(".csv"):
                changes += unsaid(rows(then), rows(now.text), path)
            else:
                changes += unsaid(then, now.json(), path)
    return changes


@pytest.fixture(params=["store", "backup"])
def opened(request, own_redis, raw):
    if request.param == "store":
        load_store(raw)
    else:
        run("restore", BACKUP, "--redis", own_redis).check_returncode()
    bring_race_to_today(raw)
    with Server("--redis", own_redis, "--no-rate-limits", "--timezone", "Europe/Lisbon") as server:
        yield server


async def test_the_releases_evening_opens_whole_and_goes_on(opened, own_redis):
    assert await asyncio.to_thread(changed_answers, opened) == []
    await check_accounts(opened)
    async with Client(opened.url) as client:
        await finish_the_race(client)


def test_a_rebuild_of_the_releases_ledger_gives_the_same_figures(own_redis, raw):
    load_store(raw)
    run("rebuild", "--redis", own_redis).check_returncode()
    bring_race_to_today(raw)
    with Server("--redis", own_redis, "--no-rate-limits", "--timezone", "Europe/Lisbon") as server:
        assert changed_answers(server) == []


async def check_accounts(server):
    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1") as http:
        for proof, name in (
            ({"key": FACTS["recovery_key"]}, "Ann"),
            ({"secret": FACTS["link"]}, "Zoë"),
        ):
            signed_in = await http.post("sign-in", json=proof | {"cookie": False})
            assert signed_in.json()["id"] == PLAYERS[name].id
    async with Client(server.url) as client:
        for name, code in ("Eve", "banned"), ("Dee", "bad_token"):
            with pytest.raises(Refusal) as refused:
                await client.create_room(PLAYERS[name])
            assert refused.value.code == code


async def finish_the_race(client):
    async with (
        client.enter(CLUB, PLAYERS["Ann"]) as ann,
        client.enter(CLUB, PLAYERS["Zoë"]) as zoe,
        client.watch(FACTS["watch_key"]) as watcher,
    ):
        assert (ann.race.id, ann.hand.stored, zoe.hand.stored) == (FACTS["race_under_way"], 3, 20)
        assert [line.text for line in ann.chat] == ["Good luck <3 ♣", "🔥", "Let me in"]
        assert [each.id for each in ann.room.hosting.barred] == [PLAYERS["Eve"].id]
        await play(zoe, LINE[20:])
        await play(ann, LINE[3:])
        results = await watcher.finished()
        assert [(each.name, each.outcome) for each in results if not each.bot] == [
            ("Zoë", "finished"),
            ("Ann", "finished"),
            ("Cy", "resigned"),
        ]
        assert [each.moves > 0 for each in results if each.bot] == [True]
        series = await watcher.until(lambda: watcher.room.series.complete and watcher.room.series)
        assert (series.table[0].name, series.table[0].wins) == ("Zoë", 2)
