"""A server with an access code."""

import asyncio
import itertools
import json
import re

import httpx
import pytest
from starlette.routing import Mount, WebSocketRoute
from websockets.asyncio.client import connect

from freecell_race.access import read_access_code
from freecell_race.config import Config
from freecell_race.race.refusal import Refusal
from freecell_race.sdk import Client
from freecell_race.services.limits import WRONG_CODES
from freecell_race.web.app import create_app
from freecell_race.web.site import Site
from tests.support.cli import run
from tests.support.private import CODE, WAY_IN
from tests.support.server import Server

_ADDRESSES = (f"203.0.113.{n}" for n in itertools.count(1))


@pytest.fixture
async def visitor(private):
    """Keeps cookies, and counts as a network of its own."""
    headers = {"x-forwarded-for": next(_ADDRESSES)}
    async with httpx.AsyncClient(base_url=private.url, headers=headers, timeout=30) as opened:
        yield opened


def every_route(routes, prefix=""):
    for route in routes:
        if isinstance(route, Mount):
            yield from every_route(route.routes, prefix + route.path)
        else:
            methods = ["SOCKET"] if isinstance(route, WebSocketRoute) else route.methods or ["GET"]
            yield from ((each, re.sub(r"\{.*?\}", "x", prefix + route.path)) for each in methods)


async def last_words(url):
    async with connect(url.replace("http", "ws", 1)) as socket:
        said = json.loads(await socket.recv())
        await socket.wait_closed()
        return said["code"], socket.close_code


@pytest.mark.parametrize("way_in", ["", "/access/not-the-code"])
async def test_without_the_code_no_route_answers_but_the_health_checks(private, visitor, way_in):
    form = (await visitor.get(f"{way_in}/")).text
    routes = list(every_route(create_app(Site("", Config())).routes))
    assert {("SOCKET", "/api/v1/rooms/x/socket"), ("GET", "/static/x/x")} < set(routes)
    answering = set()
    for method, path in routes:
        if method == "SOCKET":
            assert await last_words(private.url + way_in + path) == ("access_needed", 4401)
            continue
        response = await visitor.request(method, way_in + path)
        if response.status_code != 401:
            answering.add(path)
        elif method != "HEAD" and path.startswith("/api/"):
            assert response.json()["error"]["code"] == "access_needed"
        elif method != "HEAD":
            assert response.text == form
    assert answering == (set() if way_in else {"/healthz", "/readyz"})
    assert not visitor.cookies
    assert not re.search("og:|Tuesday|example.com|static/", form)


async def test_an_invitation_opens_at_once_and_its_preview_needs_no_cookie(private, visitor):
    async with Client(private.url, access_code="GREEN TABLE 42") as client:
        room = await client.create_room(await client.create_player("Ann"), name="Friday")
    page = await visitor.get(f"{WAY_IN}/r/{room}")
    assert "Friday" in re.search("<title>(.*)</title>", page.text)[1]
    assert page.headers["referrer-policy"] == "strict-origin"
    assert page.url.join(re.search(r'<base href="(.+?)"', page.text)[1]).path == "/"
    assert "HttpOnly" in page.headers["set-cookie"]
    assert not re.search("Secure|green", page.headers["set-cookie"])

    script = await visitor.get(re.search(r'src="(static/.+?)"', page.text)[1])
    assert script.headers["cache-control"] == "private, max-age=31536000, immutable"
    icon = (await visitor.get("/manifest.webmanifest")).json()["icons"][0]["src"]
    for picture in (re.search(r'og:image" content="(.+?)"', page.text)[1], icon):
        visitor.cookies.clear()
        assert (await visitor.get(picture)).headers["content-type"] == "image/png"
    assert '"/r/{code}"' in private.log
    assert "green" not in private.log.lower()


@pytest.mark.parametrize("path", [WAY_IN, f"{WAY_IN}/.", f"{WAY_IN}).", f"{WAY_IN} come and play"])
async def test_a_link_may_come_out_of_a_sentence(visitor, path):
    assert (await visitor.get(path, follow_redirects=True)).status_code == 200


@pytest.mark.parametrize(
    "typed",
    [
        " GREEN table42",
        "green\u3000table\u3000\uff14\uff12",
        f"Join: https://example.com{WAY_IN}/r/BCDFGH",
    ],
)
async def test_the_form_leads_on_to_the_page_that_was_asked_for(visitor, typed):
    visitor.headers["x-forwarded-proto"] = "https"
    response = await visitor.post("/access/an-old-code/races/1?by=2", data={"code": typed})
    assert (response.status_code, response.headers["location"]) == (303, "./../../../races/1?by=2")
    assert "Secure" in response.headers["set-cookie"]


@pytest.mark.parametrize(
    "body", [b"", b"code=%ff%00", b"\xff", pytest.param(b"x" * 300_000, id="long")]
)
async def test_a_bad_form_gets_the_form_again_in_the_visitors_language(visitor, body):
    headers = {"content-type": "application/x-www-form-urlencoded", "accept-language": "de"}
    response = await visitor.post("/", content=body, headers=headers)
    assert response.status_code in (401, 413)
    assert re.search('role="alert">Das ist zu lang|role="alert">Dieser Zugangscode', response.text)


async def test_guesses_are_limited_and_shut_out_nobody_who_is_in(visitor):
    async def status(code):
        return (await visitor.get(f"/access/{code}/api/v1/me")).status_code

    old_invitation = await asyncio.gather(*(status("last-years-code") for _ in range(30)))
    assert set(old_invitation) == {401}
    assert await status(CODE) == 200
    held = dict(visitor.cookies)
    visitor.cookies.clear()

    guesses = await asyncio.gather(*(status(f"guess-{n}") for n in range(40)))
    assert guesses.count(401) == WRONG_CODES.most - 1
    assert await status(CODE) == 429
    visitor.cookies.update(held)
    assert await status("last-years-code") == 200


async def test_a_pass_serves_every_hub_of_one_store_until_the_code_changes(
    private, visitor, redis_url
):
    async def status(server):
        return (await visitor.get(f"{server.url}/api/v1/me")).status_code

    await visitor.get(WAY_IN)
    with Server("--redis", redis_url, "--access-code", CODE) as neighbour:
        assert await status(neighbour) == 401
        await visitor.get(neighbour.url + WAY_IN)
        assert (await status(private), await status(neighbour)) == (200, 200)
        neighbour.stop()
        neighbour.start()
        assert await status(neighbour) == 200
        neighbour.stop()
        neighbour.command[-1] = "another-code"
        neighbour.start()
        assert (await status(private), await status(neighbour)) == (200, 401)


async def test_a_program_gives_the_code_in_the_address_that_serve_prints(private):
    printed = re.search(r"http\S+", private.banner)[0]
    assert printed == f"{private.url}{WAY_IN}/"
    async with Client(printed) as client, Client(private.url) as outsider:
        ann = await client.create_player("Ann")
        code = await client.create_room(ann)
        async with client.enter(code, ann) as room:
            await room.join()
        with pytest.raises(Refusal, match="private"):
            await outsider.history(code)
        with pytest.raises(Refusal, match="private"):
            await outsider.enter(code, ann).__aenter__()


async def test_metrics_need_the_code(private, visitor):
    assert "freecell" in (await visitor.get(private.metrics_url)).text
    for way_in in ("", "/access/not-the-code"):
        assert (await visitor.get(private.metrics_url.replace(WAY_IN, way_in))).status_code == 401


def test_doctor_notices_a_server_that_has_not_been_given_the_code(private, server, redis_url):
    def report(port):
        return run("doctor", "--redis", redis_url, "--access-code", CODE, "--port", port).stdout

    assert "answers without the code" in report(server.port)
    sound = report(private.port)
    assert "is ready" in sound
    assert not re.search("without the code|green", sound)


@pytest.mark.parametrize(
    "given", ["", "short", "- - - - - -", "grüner-tisch", "a/b/c/d/e", "x" * 65]
)
def test_a_code_that_is_short_or_unfit_for_a_link_is_refused(given):
    with pytest.raises(ValueError, match="Expected"):
        read_access_code(given)
