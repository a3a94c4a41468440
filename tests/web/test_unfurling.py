import re
from contextlib import ExitStack
from datetime import UTC, datetime
from itertools import islice, product

import httpx
import pytest

from freecell_race.services.askers import Asker
from freecell_race.services.limits import GUESSES
from freecell_race.store.local import local_redis
from tests.support.challenges import AT_ONCE, in_an_hour, play_round, solutions
from tests.support.head import meta
from tests.support.races import play, racing
from tests.support.server import Server

PLAIN = "Join the race · FreeCell Race"


def open_room(server, **settings):
    with httpx.Client(base_url=server.url, timeout=30) as http:
        http.post("/api/v1/players", json={"name": "Ann"})
        return http.post("/api/v1/rooms", json=settings).raise_for_status().json()["code"]


def test_an_invitation_unfurls_with_the_rooms_name_as_text(server):
    name = '"><b>Club & {{head}}'
    found = meta(server, f"/r/{open_room(server, name=name).lower()}")
    assert found["og:title"] == f"{name} · FreeCell Race"
    assert "take a seat" in found["og:description"]
    assert found["robots"] == "noindex"
    assert httpx.get(found["og:image"]).content.startswith(b"\x89PNG")


async def test_a_challenge_unfurls_with_who_has_played_and_when_it_closes(
    client, server, redis_url
):
    ann, closes_at = await client.create_player('"><Ann'), in_an_hour()
    id = await client.create_challenge(ann, closes_at, rounds=2, name="Cup", **AT_ONCE)
    race = await play_round(client, ann, id, (await solutions(redis_url, id))[1])
    found, closing = meta(server, f"/c/{id}"), datetime.fromtimestamp(closes_at / 1000, UTC)
    assert found["og:title"] == '"><Ann challenges you: Cup · FreeCell Race'
    assert re.fullmatch(
        r'FreeCell · Rounds: 2 · Time to beat: 0:\d\d · Played so far: "><Ann · '
        f"Closes {closing:%b %-d, %Y, %H:%M} UTC",
        found["og:description"],
    )
    assert (
        "fordert dich heraus" in meta(server, f"/c/{id}", **{"accept-language": "de"})["og:title"]
    )
    assert meta(server, f"/races/{race}")["og:description"] == "See who won, and how."


async def test_an_ended_race_unfurls_with_its_podium_and_its_challenger(client, server):
    async with racing(client, "Ann", "Bo") as race:
        await play(race.seats[0])
        await race.seats[1].resign()
        await race.seats[1].finished()
    podium = meta(server, f"/races/{race.race}")["og:description"]
    assert re.fullmatch(r"FreeCell · 🥇 Ann 0:\d\d · 🥈 Bo", podium)
    found = meta(server, f"/races/{race.race}/ghosts?by={race.players[1].id}")
    assert found["og:title"] == "Bo challenges you · FreeCell Race"
    assert found["og:description"].endswith("(Ann)")


def test_the_picture_is_at_the_address_that_the_visitor_used(server):
    tunnel = {"x-forwarded-host": "party.example", "x-forwarded-proto": "https"}
    assert meta(server, **tunnel)["og:image"] == "https://party.example/preview.png"


@pytest.mark.parametrize("code", ["BCDFGH", "no-code"])
def test_a_missing_room_still_gets_its_page(server, code):
    assert meta(server, f"/r/{code}")["og:title"] == PLAIN


def test_a_room_gets_its_page_while_redis_is_away(tmp_path):
    with ExitStack() as stack:
        with local_redis(tmp_path, print) as url:
            server = stack.enter_context(Server("--redis", url))
        assert meta(server, "/r/BCDFGH")["og:title"] == PLAIN


def test_titles_are_no_way_to_guess_at_codes(own_server):
    code = open_room(own_server, name="Club")
    with httpx.Client(base_url=own_server.url, timeout=30) as http:
        for letters in islice(product("BCDFGH", repeat=3), GUESSES.share_of(Asker()).most):
            http.get(f"/r/BCD{''.join(letters)}")
    assert meta(own_server, f"/r/{code}")["og:title"] == PLAIN


def test_the_front_page_may_be_indexed_and_claims_no_address_that_it_was_not_given(server):
    assert not {"robots", "public-url", "lan-url"} & meta(server).keys()
