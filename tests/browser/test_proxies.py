"""The server behind nginx as deploy/ configures it, and behind tunnels with no settings at all."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect
from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Opcode

from freecell_race.web.runtime.server import PING_SECONDS
from tests.support.nginx import nginx
from tests.support.races import eventually

DEPLOYED = Path(__file__).parents[2] / "deploy" / "nginx.conf"

TUNNEL = """
server {{
    listen 443 ssl;
    ssl_certificate fullchain.pem;
    ssl_certificate_key privkey.pem;
    location / {{
        proxy_pass {server};
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        {header}
    }}
}}
"""

OPEN_ROOM = """async () => {
    const post = (path, body) => fetch(path, { method: "POST", body: JSON.stringify(body) });
    await post("api/v1/players", { name: "Ann" });
    return (await (await post("api/v1/rooms", {})).json()).code;
}"""

TAKE_SEAT = """(code) => new Promise((resolve) => {
    const url = new URL(`api/v1/rooms/${code}/socket`, document.baseURI);
    const socket = new WebSocket(url.href.replace("https", "wss"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", id: 1 }));
    socket.onclose = () => resolve("closed");
    socket.onmessage = ({ data }) => JSON.parse(data).id === 1 && resolve(JSON.parse(data).type);
})"""


def deployed(server, idle_seconds=60):
    return (
        DEPLOYED.read_text()
        .replace("/etc/letsencrypt/live/example.com/", "")
        .replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        .replace("proxy_read_timeout 60s", f"proxy_read_timeout {idle_seconds}s")
    )


class CountingPings(ClientConnection):
    pings = 0

    def process_event(self, event):
        self.pings += getattr(event, "opcode", None) is Opcode.PING
        super().process_event(event)


async def test_under_a_path_with_tls_assets_invitations_and_sockets_work(server, open_page):
    with nginx(deployed(server)) as proxy:
        root = f"{proxy.url}/freecell/"
        page = await open_page(ignore_https_errors=True)
        responses = []
        page.on("response", lambda response: responses.append((response.url, response.status)))
        await page.goto(root.rstrip("/"))
        code = await page.evaluate(OPEN_ROOM)
        await page.goto(f"{root}r/{code}")
        assert await page.evaluate(TAKE_SEAT, code) == "ok"
        await page.reload()
        await expect(page.get_by_label("Invitation link")).to_have_value(f"{root}r/{code}")

        (cookie,) = await page.context.cookies()
        assert (cookie["secure"], cookie["path"]) == (True, "/freecell/")
        assert any(url.endswith(".css") for url, _ in responses)
        assert all(url.startswith(root) and status < 400 for url, status in responses[1:])


async def test_an_idle_lobby_outlasts_the_proxys_idle_timeout(server, client):
    idle_seconds = 2 * PING_SECONDS - 1
    code = await client.create_room(await client.create_player("Ann"))
    site = deployed(server, idle_seconds)
    assert re.search(rf"proxy_read_timeout {idle_seconds}s", site)
    with nginx(site) as proxy:
        async with connect(
            f"wss://127.0.0.1:{proxy.port}/freecell/api/v1/rooms/{code}/socket",
            ssl=proxy.trust,
            ping_interval=None,
            create_connection=CountingPings,
        ) as lobby:

            async def outlasted_or_cut():
                return lobby.pings * PING_SECONDS > idle_seconds or lobby.close_code

            await eventually(outlasted_or_cut)
            await lobby.send(json.dumps({"type": "ping"}))
            while json.loads(await lobby.recv())["type"] != "pong":
                pass
            assert lobby.close_code is None


@pytest.mark.parametrize(
    "header",
    [
        "proxy_set_header Host $http_host;",
        "proxy_set_header X-Forwarded-Host $http_host;",
        """proxy_set_header Forwarded 'for=$remote_addr;host="$http_host"';""",
        "",
    ],
    ids=["keeps Host", "X-Forwarded-Host", "Forwarded", "leaves no trace of Host"],
)
async def test_a_tunnel_needs_no_settings(server, open_page, header):
    with nginx(TUNNEL.format(server=server.url, header=header)) as tunnel:
        page = await open_page(tunnel.url, ignore_https_errors=True)
        code = await page.evaluate(OPEN_ROOM)
        assert await page.evaluate(TAKE_SEAT, code) == "ok"
