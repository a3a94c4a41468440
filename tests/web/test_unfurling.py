from contextlib import ExitStack

import httpx
import pytest

from freecell_race.hub.limits import GUESSES
from freecell_race.store.local import local_redis
from tests.support.head import meta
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
        for _ in range(GUESSES.most + 1):
            http.get("/r/BCDFGH")
    assert meta(own_server, f"/r/{code}")["og:title"] == PLAIN


def test_the_front_page_may_be_indexed_and_claims_no_address_that_it_was_not_given(server):
    assert not {"robots", "public-url", "lan-url"} & meta(server).keys()
