"""Challenges, through the API and the socket."""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import suppress

import pytest

from freecell_race.race.room import Person
from freecell_race.ranking.entries import Voided
from freecell_race.sdk import Client, Refusal
from freecell_race.store import Store
from freecell_race.web.api import ENDPOINTS
from freecell_race.web.site.previews import PREVIEWS
from tests.support.challenges import (
    AT_ONCE,
    attempting,
    in_an_hour,
    play_round,
    secret_deals,
    solutions,
)
from tests.support.races import eventually, play
from tests.support.raw import RawSocket

V2 = "?protocol=2"


async def refusal(request):
    with pytest.raises(Refusal) as raised:
        await request
    return raised.value.code


async def people(client, *names):
    return [await client.create_player(name) for name in names]


def bearer(player):
    return {"Authorization": f"Bearer {player.token}"} if player else {}


def lines(view):
    return [(line.name, line.place, line.points) for line in view.table]


async def test_friends_play_at_different_times_into_one_table(client, redis_url):
    ann, bob, cat = await people(client, "Ann", "Bob", "Cat")
    id = await client.create_challenge(ann, in_an_hour(), rounds=2, **AT_ONCE)
    wins = await solutions(redis_url, id)
    await play_round(client, ann, id, wins[1])
    await play_round(client, ann, id)
    async with attempting(client, bob, id) as seat:
        race = await seat.started()
        assert [(each.name, each.bot) for each in race.entrants] == [("Ann", True), ("Bob", False)]
        await seat.until(lambda: seat.racers[race.entrants[0].id].outcome)
        assert seat.room.ends_at == race.starts_at + 900_000  # Her finish takes none of his time.
        assert (await client.challenge(id, bob)).racing
        await seat.resign()
        await seat.finished()
        assert await refusal(seat.rematch()) == "already_played"
    await play_round(client, cat, id)
    await play_round(client, bob, id, wins[2])

    view = await client.challenge(id, cat)
    assert lines(view) == [("Ann", 1, 4), ("Bob", 2, 3), ("Cat", 3, 1)]
    assert (view.challenger, view.next_round, view.place) == (Person(ann.id, "Ann"), 2, 3)
    assert [run.place for run in view.rounds[0].runs] == [1, 2, 2]
    assert await refusal(client.attempt_challenge(ann, id)) == "already_played"
    assert [(each.id, each.next_round) for each in await client.challenges(cat)] == [(id, 2)]


async def test_many_requests_on_two_hubs_get_one_attempt(client, second_server):
    (ann,) = await people(client, "Ann")
    id = await client.create_challenge(ann, in_an_hour(), rounds=2, **AT_ONCE)
    async with Client(second_server.url) as other:
        rooms = []
        for _ in range(2):
            asked = (hub.attempt_challenge(ann, id) for hub in [client, other] * 4)
            rooms += set(await asyncio.gather(*asked))
            await play_round(other, ann, id)
    assert len(rooms) == len(set(rooms)) == 2
    assert (await client.challenge(id)).table[0].played == 2


async def test_leaving_during_the_countdown_spends_nothing(client, redis_url):
    ann, bob = await people(client, "Ann", "Bob")
    id = await client.create_challenge(ann, in_an_hour(), autoplay=False, countdown=1)
    await play_round(client, ann, id, (await solutions(redis_url, id))[1][:1])
    code = await client.attempt_challenge(bob, id)
    async with client.enter(code, bob) as seat:
        await seat.join()
        await seat.leave()
        assert seat.room.phase == "lobby"
    async with Store.open(redis_url) as store:
        await store.rooms.delete(code)  # As if it had expired.
    assert await client.attempt_challenge(bob, id) != code


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"closes_at": 1}, "bad_closing_time"),
        ({"closes_at": 1_600_000_000_000}, "bad_closing_time"),
        ({"closes_at": in_an_hour() + 32 * 86_400_000}, "bad_closing_time"),
        ({"closes_at": 2**70}, "bad_closing_time"),
        ({"closes_at": "tomorrow"}, "bad_closing_time"),
        ({"closes_at": None}, "bad_closing_time"),
        ({"rounds": 0}, "bad_settings"),
        ({"rounds": 11}, "bad_settings"),
        ({"knockout": True}, "bad_settings"),
        ({"teams": 2}, "bad_settings"),
        ({"deal": 1}, "bad_settings"),
        ({"variant": "spider_1", "difficulty": "easy"}, "bad_settings"),
        ({"closes": 1}, "bad_settings"),
    ],
)
async def test_bad_terms_are_refused(client, terms, code):
    (ann,) = await people(client, "Ann")
    terms = {"closes_at": in_an_hour(), **terms}
    assert await refusal(client.create_challenge(ann, **terms)) == code
    assert await client.challenges(ann) == []


@pytest.mark.parametrize("id", ["0" * 17, "nonsense", "é"])
async def test_an_unknown_challenge_is_refused(client, id):
    (ann,) = await people(client, "Ann")
    assert await refusal(client.challenge(id)) == "no_such_challenge"
    assert await refusal(client.attempt_challenge(ann, id)) == "no_such_challenge"


async def all_that_is_given(http, server, viewer, *, challenge, player, race, code, watch_key):
    """Asks every route about one attempt, and returns all the answers as one text."""
    ids = {"challenges": challenge, "c": challenge, "races": race}
    values = {"code": code, "key": watch_key, "name": "time", "rival": (viewer or player).id}

    def address(path):
        id = ids.get(path.split("/")[1], player.id)
        return path.format_map(defaultdict(lambda: 1, id=id, **values))

    paths = [f"/api/v1{address(each.path)}{V2}" for each in ENDPOINTS if each.method == "GET"]
    paths += [address(page.path) for page in PREVIEWS]
    answers = [await http.get(path, headers=bearer(viewer)) for path in paths]
    answers.append(await http.post(f"/api/v1/races/{race}/ghosts", headers=bearer(viewer)))
    heard = []
    for name, through in (code, "rooms"), (watch_key, "watch"):
        async with RawSocket(server, name, viewer, through=through, query=V2) as socket:
            heard += socket.heard
    return "\n".join([*(answer.text for answer in answers), json.dumps(heard)])


def secrets_in(text, deal):
    found = {
        "number": rf"(?<![\w.-]){deal}(?![\w-])",
        "cards": r'"[2-9TJQKA][CDHS]"',
        "moves": r'"from": ?"',
    }
    return {secret for secret, pattern in found.items() if re.search(pattern, text)}


@pytest.mark.parametrize("variant", ["freecell", "klondike_1"])
async def test_nothing_gives_a_round_away_until_you_have_played_it(
    client, http, server, redis_url, variant
):
    ann, bob = await people(client, "Ann", "Bob")
    deal = 0
    while deal < 10_000:  # A small number would be found in answers by chance.
        terms = {"rounds": 2, "variant": variant, "boards": "open", **AT_ONCE}
        id = await client.create_challenge(ann, in_an_hour(), **terms)
        await play_round(client, ann, id)
        code = await client.attempt_challenge(ann, id)
        deal = (await secret_deals(redis_url, id))[2]
    await play_round(client, bob, id)  # One round opens no other.
    async with attempting(client, ann, id) as seat:
        race, key = (await seat.started()).id, seat.room.hosting.watch_key
        for move in (await solutions(redis_url, id, variant))[2]:
            await play(seat, [move])
        await seat.finished()

    doors = {"challenge": id, "player": ann, "race": race, "code": code, "watch_key": key}
    everything = {"number", "cards", "moves"}
    assert secrets_in(await all_that_is_given(http, server, ann, **doors), deal) == everything
    for stranger in None, bob:
        given = await all_that_is_given(http, server, stranger, **doors)
        assert secrets_in(given, deal) == set()
    for board in "time", "moves":
        assert (await client.leaderboard(board, variant=variant, deal=deal)).total == 0

    own = await client.attempt_challenge(bob, id)
    async with (
        RawSocket(server, own, bob, query=V2) as seat,
        RawSocket(server, own, bob, query=f"{V2}&watch=1") as second_tab,
    ):
        assert secrets_in(json.dumps(seat.heard), deal) == set()
        await seat.send("join")
        for socket in seat, second_tab:
            await socket.next(where=lambda message: '"finished"' in json.dumps(message))
            await socket.catch_up()
            # He is shown the opening, and no move or face that her ghost has played.
            assert secrets_in(json.dumps(socket.heard), deal) == {"cards"}
            faces = re.findall(r'\[\d+, "\w\w"\]', json.dumps(socket.heard))
            assert len(set(faces)) == (7 if variant == "klondike_1" else 0)
        assert await refusal(client.race(race, bob)) == "challenge_secret"
        await seat.send("leave")
        await seat.next(where=lambda message: bool(message.get("results")))
    assert (await client.challenge(id, bob)).rounds[1].deal == deal
    assert (await client.race(race, bob)).deal == deal
    assert await refusal(client.race_ghosts(bob, race)) == "challenge_secret"


async def test_an_attempt_outlasts_the_closing_time_and_keeps_the_deal_secret(client, redis_url):
    ann, bob, cat, dan = await people(client, "Ann", "Bob", "Cat", "Dan")
    for open_for_ms in (1000 * 2**n for n in range(7)):  # As long as this machine needs.
        with suppress(Refusal):
            closes_at = int(time.time() * 1000) + open_for_ms
            id = await client.create_challenge(ann, closes_at, **AT_ONCE)
            first, unused = (
                await play_round(client, ann, id),
                await client.attempt_challenge(cat, id),
            )
            async with attempting(client, bob, id):
                break

    async def closing():
        return (await client.challenge(id)).state == "closing"

    async with attempting(client, bob, id) as seat:
        await eventually(closing)
        assert await client.attempt_challenge(bob, id) == seat.room.code
        for late in cat, dan:
            assert await refusal(client.attempt_challenge(late, id)) == "challenge_closed"
        async with client.enter(unused, cat) as too_late:
            assert await refusal(too_late.join()) == "challenge_closed"
        assert await refusal(client.race(first)) == "challenge_secret"
        assert (await client.challenge(id)).rounds[0].deal is None
        await play(seat, (await solutions(redis_url, id))[1])
        await seat.finished()

    view = await client.challenge(id)
    assert (view.state, lines(view)) == ("closed", [("Bob", 1, 2), ("Ann", 2, 1)])
    assert (await client.race(first)).deal == view.rounds[0].deal
    assert await client.race_ghosts(dan, view.rounds[0].runs[0].race)


async def test_an_attempt_does_not_bring_back_a_deleted_challengers_title(client, http):
    ann, bob, cat = await people(client, "Ann", "Bob", "Cat")
    id = await client.create_challenge(ann, in_an_hour(), name="Ann's own", **AT_ONCE)

    async def title_for(player):
        async with client.enter(await client.attempt_challenge(player, id), player) as seat:
            return seat.room.settings.name

    assert await title_for(bob) == "Ann's own"
    await http.delete("/api/v1/me", headers=bearer(ann))
    assert await title_for(cat) is None


async def test_the_table_follows_renames_deletions_bans_and_voids(client, http, redis_url):
    ann, bob, cat, dan, eve = await people(client, "Ann", "Bob", "Cat", "Dan", "Eve")
    id = await client.create_challenge(ann, in_an_hour(), name="Ann's own", **AT_ONCE)
    opening = (await solutions(redis_url, id))[1][:1]
    races = [await play_round(client, each, id, opening) for each in (ann, bob, cat, dan)]
    await http.patch("/api/v1/me", json={"name": "Bea"}, headers=bearer(bob))
    async with Store.open(redis_url) as store:
        await store.players.set_banned(cat.id, banned=True)
        await store.books.rebuild(Voided(races[3], await store.now()))
    code = await client.attempt_challenge(eve, id)
    exported = await http.get(f"/api/v1/me/data{V2}", headers=bearer(ann))
    assert exported.json()["challenges"] == [id]
    await http.delete("/api/v1/me", headers=bearer(ann))

    view = await client.challenge(id)
    assert lines(view) == [("Deleted player", 1, 1), ("Bea", 1, 1)]
    assert (view.challenger, view.settings.name) == (None, None)
    assert await refusal(client.attempt_challenge(dan, id)) == "already_played"
    async with client.enter(code, eve) as seat:
        assert [each.name for each in seat.room.players] == ["Deleted player", "Bea"]
    assert "Ann" not in [result.name for result in (await client.race(races[1], bob)).results]
    async with Store.open(redis_url) as store:
        assert await store.directory.challenges(ann.id) == []
