"""A bare socket to a room, for tests of exactly what is on the wire."""

import asyncio
import json

from websockets.asyncio.client import connect

PATIENCE_SECONDS = 30


class RawSocket:
    def __init__(self, server, code, player=None, *, through="rooms", query="", **options):
        headers = {"Authorization": f"Bearer {player.token}"} if player else {}
        url = f"ws://127.0.0.1:{server.port}/api/v1/{through}/{code}/socket{query}"
        self._connect = connect(url, **{"additional_headers": headers, **options})
        self._last_id = 0
        self.heard = []

    async def __aenter__(self):
        self.socket = await self._connect
        self.first = await self.next()
        return self

    async def __aexit__(self, *_):
        await self.socket.close()

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def next(self, *types, where=lambda message: True):
        """The next message of one of these types. Those passed over stay in `heard`."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                message = json.loads(await self.socket.recv())
                self.heard.append(message)
                if (not types or message["type"] in types) and where(message):
                    return message

    async def ask(self, type, **fields):
        """Send a command; return "ok" or the error's code."""
        self._last_id += 1
        await self.send(type, id=self._last_id, **fields)
        answer = await self.next("ok", "error")
        assert answer["id"] == self._last_id
        return answer.get("code", "ok")

    async def send_move(self, race, n, move):
        piles = {"from": move.source, "to": move.target}
        await self.send("move", race=race, n=n, count=move.count, **piles)

    async def move(self, race, n, move):
        """Send a move; return "ack" or the rejection's code."""
        await self.send_move(race, n, move)
        return await self.verdict(n)

    async def verdict(self, n):
        answer = await self.next("ack", "rejected")
        assert answer["n"] == n
        return answer.get("code", "ack")

    async def catch_up(self):
        await self.send("ping")
        await self.next("pong")

    def heard_of(self, type):
        return [message for message in self.heard if message["type"] == type]

    @property
    def snapshot(self):
        return self.heard_of("snapshot")[-1]
