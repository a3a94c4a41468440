"""What a proxy or a browser may count on in a request's head and in an idle connection."""

import re
from pathlib import Path

import httpx
import pytest

from freecell_race.web.runtime.server import IDLE_SECONDS
from tests.support.raw import RawSocket

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


@pytest.mark.parametrize(
    "headers",
    [{"Cookie": f"other={'x' * 63_000}"}, {f"X-Proxy-{n}": "x" for n in range(300)}],
    ids=["long", "many"],
)
async def test_a_socket_takes_the_same_headers_as_a_page(server, client, headers):
    code = await client.create_room(await client.create_player("Ann"))
    async with httpx.AsyncClient(headers=headers) as http:
        assert (await http.get(f"{server.url}/r/{code}")).status_code == 200
    async with RawSocket(server, code, additional_headers=headers) as socket:
        assert socket.first["type"] == "snapshot"


def test_caddy_gives_up_an_idle_connection_before_the_hub_does():
    assert int(re.search(r"keepalive (\d+)s", CADDYFILE.read_text())[1]) < IDLE_SECONDS
