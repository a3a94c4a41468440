"""Friends who play one challenge after another, whatever happens, each from two tabs at once."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass

import httpx

from freecell_race.sdk import Client, Refusal
from tests.faults.crowd import Racer, winning_line
from tests.support.challenges import in_an_hour

FRIENDS, ROUNDS = 4, 2
SETTINGS = {"autoplay": False, "difficulty": "easy", "countdown": 1, "rounds": ROUNDS}


@dataclass
class Attempt:
    player: object
    challenge: str
    round: int
    codes: set
    """Every room that the player was offered for it."""
    race: str
    racer: Racer


class Challengers:
    def __init__(self, players, proxy):
        self.players, self.attempts = players, []
        self._proxy = proxy

    @classmethod
    async def gather(cls, client, proxy):
        return cls([await client.create_player(f"Friend {n}") for n in range(FRIENDS)], proxy)

    async def play_until(self, enough):
        async with Client(f"http://127.0.0.1:{self._proxy.port}") as client:
            while not enough.is_set():
                id = await insist(
                    client.create_challenge, self.players[0], in_an_hour(), **SETTINGS
                )
                # Each pair finds the ghosts of the pair before.
                for pair in self.players[:2], self.players[2:]:
                    await asyncio.gather(*(self._play(client, each, id, enough) for each in pair))

    async def _play(self, client, player, id, enough):
        for round in range(1, ROUNDS + 1):
            if not enough.is_set():
                self.attempts.append(await self._attempt(client, player, id, round))

    async def _attempt(self, client, player, id, round):
        def ask():
            return insist(client.attempt_challenge, player, id)

        codes = await asyncio.gather(ask(), ask())
        async with AsyncExitStack() as stack:
            racer = await insist(
                lambda: stack.enter_async_context(Racer(self._proxy, codes[0], player))
            )
            await racer.insist(racer.join, lambda: racer.seat == "here")
            race = await racer.started()
            plan = (await winning_line(race))[:4]
            await racer.run(race.id, plan, lambda: asyncio.sleep(0.1))
            codes.append(await ask())
            await racer.insist(racer.resign, lambda: racer.results_race == race.id)
        return Attempt(player, id, round, set(codes), race.id, racer)


async def insist(request, *arguments, **keywords):
    """Repeats a request that a fault has cut off, and which may or may not have been obeyed."""
    while True:
        try:
            return await request(*arguments, **keywords)
        except Refusal as refusal:
            if refusal.code not in ("unavailable", "busy", "dropped", "closed", "storage_full"):
                raise
        except httpx.TransportError:
            pass
        await asyncio.sleep(0.05)
