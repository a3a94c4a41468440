"""A room of 60 who race to the results of a series' first round, and count the bytes they get."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any

import httpx
import msgspec

from freecell_race.engine import Board, Move, Rules
from freecell_race.protocol.accounts import Credentials
from freecell_race.sdk import Client
from freecell_race.solver import as_entered, solve

from .line import TEXT, Line, frame

RACERS, STEPS = 60, 120
_PATIENCE_SECONDS = 120


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Tab:
    """One racer's socket. It reads only what it must, so that the load stays light."""

    line: Line

    def __init__(self, path: str, player: Credentials) -> None:
        self.player = player.id
        self.bytes = 0
        self.counts: Counter[str] = Counter()
        self.latest: dict[str, bytes] = {}
        self._path = path
        self._token = player.token

    async def open(self, port: int) -> None:
        snapshots = self.counts["snapshot"]
        self.line = await Line.open(port, self._path, self._receive, self._token)
        await until(lambda: self.counts["snapshot"] > snapshots)

    def close(self) -> None:
        self.line.transport.abort()

    async def reload(self, port: int) -> None:
        self.close()
        await self.open(port)

    def send(self, kind: str, **fields: Any) -> None:
        self.line.transport.write(frame(TEXT, msgspec.json.encode({"type": kind, **fields})))

    async def ask(self, kind: str, answer: str = "ok", **fields: Any) -> None:
        answers = self.counts[answer]
        self.send(kind, id=1, **fields)
        await until(lambda: self.counts[answer] > answers or self.line.lost)
        assert not self.line.lost, "The server hung up"

    def _receive(self, payload: bytes) -> None:
        kind = payload[9 : payload.index(b'"', 9)].decode()  # After {"type":"
        assert kind not in ("error", "rejected"), payload
        self.bytes += len(payload)
        self.counts[kind] += 1
        self.latest[kind] = payload


class FullRoom:
    def __init__(self, port: int, code: str, tabs: list[Tab]) -> None:
        self.port, self.code, self.tabs = port, code, tabs
        self.race = ""
        self._winning_step: dict[str, Any] = {}

    @classmethod
    async def seated(cls, port: int, protocols: list[int], **settings: Any) -> "FullRoom":
        """Seats a racer for each of these protocols. The first release's clients declare none."""
        async with Client(f"http://127.0.0.1:{port}") as client:
            players = [await client.create_player(f"Racer {n}") for n in range(len(protocols))]
            code = await client.create_room(
                players[0], seats=64, countdown=0, grace=0, rounds=3, **settings
            )
        path = f"/api/v1/rooms/{code}/socket"
        tabs = [
            Tab(f"{path}?protocol={protocol}" if protocol > 1 else path, player)
            for protocol, player in zip(protocols, players, strict=True)
        ]
        await asyncio.gather(*(tab.open(port) for tab in tabs))
        await asyncio.gather(*(tab.ask("join") for tab in tabs))
        return cls(port, code, tabs)

    @property
    def bytes(self) -> int:
        return sum(tab.bytes for tab in self.tabs)

    async def play(self, pause: float = 0) -> None:
        """Starts the race, and makes every step but the winner's last."""
        await self.tabs[0].ask("start")
        await until(lambda: all(tab.counts["started"] for tab in self.tabs))
        race = msgspec.json.decode(self.tabs[0].latest["started"])["race"]
        self.race = race["id"]
        board = Board(Rules.of(), tuple(map(tuple, race["columns"])), tuple(race["cells"]))
        win = list(as_entered(board, solve(board).moves, autoplay=True))
        runs = [_padded(win[: max(1, len(win) - place)]) for place in range(len(self.tabs))]
        self._winning_step = runs[0].pop()
        for n in range(1, STEPS + 1):
            for tab, run in zip(self.tabs, runs, strict=True):
                if n <= len(run):
                    tab.send(race=self.race, n=n, **run[n - 1])
            await asyncio.sleep(pause)
        await until(lambda: sum(tab.counts["ack"] for tab in self.tabs) == sum(map(len, runs)))

    async def finish(self) -> None:
        """Wins, which ends the race for 59 who have yet to see a board."""
        before = [tab.counts["snapshot"] for tab in self.tabs]
        self.tabs[0].send(race=self.race, n=STEPS, **self._winning_step)
        for tab, snapshots in zip(self.tabs, before, strict=True):
            await until(lambda: tab.counts["results"] and tab.counts["snapshot"] > snapshots)  # noqa: B023
        await self.settle()

    async def settle(self) -> None:
        """Waits until each open tab has all that the hub has sent it or is holding back."""
        present = [tab for tab in self.tabs if not tab.line.lost]
        await asyncio.gather(*(tab.ask("join") for tab in present))

    async def until_away(self, count: int) -> None:
        address = f"http://127.0.0.1:{self.port}/api/v1/rooms/{self.code}"
        async with httpx.AsyncClient() as http, asyncio.timeout(_PATIENCE_SECONDS):
            while (await http.get(address)).text.count('"present":false') < count:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    def close(self) -> None:
        for tab in self.tabs:
            tab.close()


def _padded(moves: list[Move]) -> list[dict[str, Any]]:
    """Makes `STEPS` steps of a line, by trying its first move and taking it back."""
    steps = [
        {"kind": "move", "from": each.source, "to": each.target, "count": each.count}
        for each in moves
    ]
    tries, odd = divmod(STEPS - len(steps), 2)
    padding: list[dict[str, Any]] = [steps[0], {"kind": "undo"}] * tries
    return padding + [{"kind": "restart"}] * odd + steps
