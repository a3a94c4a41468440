"""The two servers, behind one face: start, seat a room, and speak its wire format."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Protocol

import httpx
import msgspec
import redis

from freecell_race.hub.fanout.audience import TICK_SECONDS
from freecell_race.hub.moves.pacing import BATCH_SECONDS
from freecell_race.sdk import Client

from .line import BINARY, TEXT, Line, frame
from .machine import ON_SERVER_CORE
from .scenarios import BROWSER, Scenario

COLYSEUS = Path(__file__).parent.parent / "colyseus"


class Peer(Protocol):
    """What a server needs of a racer in order to seat it."""

    player: str
    line: Line
    seated: asyncio.Event
    reconnect: Callable[[], Any]

    def receive(self, payload: bytes) -> None: ...


class Server(Protocol):
    pids: dict[str, int]
    scenario: Scenario

    async def seat(self, deal: int, racers: list[Any]) -> str: ...

    def pack(self, kind: str, fields: dict[str, Any]) -> bytes: ...

    def kind_of(self, payload: bytes) -> str: ...

    def unpack(self, payload: bytes) -> Any: ...


class Ours:
    """`freecell-race serve` as a user gets it, its Redis on the same core as the hub."""

    def __init__(
        self,
        port: int,
        client: Client,
        pids: dict[str, int],
        settings: str,
        scenario: Scenario = BROWSER,
    ) -> None:
        self.scenario = scenario
        self.port = port
        self.pids = pids
        self.redis_settings = settings
        self._client = client

    @classmethod
    @asynccontextmanager
    async def running(
        cls, module: str = "freecell_race", *, scenario: Scenario = BROWSER, limits: bool = False
    ) -> AsyncIterator["Ours"]:
        with tempfile.TemporaryDirectory() as folder:
            serve = ["serve", "--port", "0", "--data-dir", folder]
            serve += [] if limits else ["--no-rate-limits"]
            async with _process([sys.executable, "-m", module, *serve]) as (pid, banner):
                port = int(re.findall(r":(\d+)/", banner)[0])
                redis_pid, settings = _inspect_redis(Path(folder))
                async with Client(f"http://127.0.0.1:{port}") as client:
                    await client.leaderboard("wins")
                    yield cls(port, client, {"hub": pid, "redis": redis_pid}, settings, scenario)

    async def seat(self, deal: int, racers: list[Peer]) -> str:
        players = [await self._client.create_player(f"Racer {n}") for n in range(len(racers))]
        code = await self._client.create_room(
            players[0], variant=self.scenario.variant, deal=deal, countdown=0, seats=len(racers)
        )
        for racer, player in zip(racers, players, strict=True):
            racer.player = player.id
            racer.reconnect = self._connector(code, racer.receive, player.token)
            racer.line = await racer.reconnect()
            racer.line.transport.write(self.pack("join", {"id": 1}))
            await racer.seated.wait()
        return code

    async def watch(self, code: str, on_message: Callable[[bytes], None]) -> Line:
        return await self._connector(code, on_message, None)()

    def pack(self, kind: str, fields: dict[str, Any]) -> bytes:
        return frame(TEXT, msgspec.json.encode({"type": kind, **fields}))

    def kind_of(self, payload: bytes) -> str:
        return payload[9 : payload.index(b'"', 9)].decode()  # After {"type":"

    def unpack(self, payload: bytes) -> Any:
        return msgspec.json.decode(payload)

    def _connector(self, code: str, on_message: Callable[[bytes], None], token: str | None) -> Any:
        query = "?protocol=2" if self.scenario.protocol >= 2 else ""
        path = f"/api/v1/rooms/{code}/socket{query}"
        return lambda: Line.open(self.port, path, on_message, token)


class Colyseus:
    _JOIN_ROOM, _ROOM_DATA = 10, 13

    def __init__(self, port: int, http: httpx.AsyncClient, pid: int, scenario: Scenario) -> None:
        self.scenario = scenario
        self.pids = {"hub": pid}
        self._port = port
        self._http = http

    @staticmethod
    def install() -> None:
        if not (COLYSEUS / "node_modules").exists():
            subprocess.run(["npm", "ci", "--silent"], cwd=COLYSEUS, check=True)

    @classmethod
    @asynccontextmanager
    async def running(cls, *, scenario: Scenario = BROWSER) -> AsyncIterator["Colyseus"]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        # Our news also waits for a busy hub's round, so its news may wait as long.
        tick_ms = (TICK_SECONDS + BATCH_SECONDS) * 1000
        arguments = COLYSEUS / "server.js", port, tick_ms, scenario.variant, scenario.protocol
        command = ["node", *map(str, arguments)]
        async with (
            _process(command, NODE_ENV="production") as (pid, _),
            httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}/matchmake", timeout=60) as http,
        ):
            yield cls(port, http, pid, scenario)

    async def seat(self, deal: int, racers: list[Peer]) -> str:
        room = ""
        for racer in racers:
            asked = f"joinById/{room}" if room else "create/race"
            seat = (await self._http.post(asked, json={"deal": deal})).raise_for_status().json()
            room, racer.player = seat["roomId"], seat["sessionId"]
            path = f"/{seat['processId']}/{room}?sessionId={racer.player}"
            racer.line = await Line.open(self._port, path, racer.receive)
            await racer.seated.wait()
            racer.line.transport.write(frame(BINARY, bytes([self._JOIN_ROOM])))
        return room

    def pack(self, kind: str, fields: dict[str, Any]) -> bytes:
        body = msgspec.msgpack.encode(kind) + msgspec.msgpack.encode(fields)
        return frame(BINARY, bytes([self._ROOM_DATA]) + body)

    def kind_of(self, payload: bytes) -> str:
        if payload[0] != self._ROOM_DATA:
            return "ok" if payload[0] == self._JOIN_ROOM else "other"
        return payload[2 : self._body_at(payload)].decode()

    def unpack(self, payload: bytes) -> Any:
        return msgspec.msgpack.decode(payload[self._body_at(payload) :])

    def _body_at(self, payload: bytes) -> int:
        return 2 + (payload[1] & 0x1F)  # The type is a short MessagePack string.


@asynccontextmanager
async def _process(command: list[str], **environment: str) -> AsyncIterator[tuple[int, str]]:
    process = await asyncio.create_subprocess_exec(
        *ON_SERVER_CORE, *command, stdout=subprocess.PIPE, env={**os.environ, **environment}
    )
    assert process.stdout
    try:
        yield process.pid, (await process.stdout.readline()).decode()
    finally:
        process.terminate()
        await process.communicate()


def _inspect_redis(folder: Path) -> tuple[int, str]:
    path = (folder / "redis.lock").read_text()
    with redis.Redis(unix_socket_path=path, decode_responses=True) as store:
        info: Any = store.info("server")
        settings: Any = store.config_get("appendonly", "appendfsync", "maxmemory-policy")
    listed = ", ".join(f"{name} {value}" for name, value in sorted(settings.items()))
    return info["process_id"], f"Redis {info['redis_version']}, {listed}"
