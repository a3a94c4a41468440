"""Setting up races through the Python client."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from freecell_race.sdk import Refusal
from tests.support.oracle import solution

# The oracle's lines spell out every move, so they are played with autoplay off.
KNOWN_DEAL = {"deal": 1, "autoplay": False, "countdown": 0}


@dataclass
class Started:
    code: str
    race: str
    players: list
    seats: list


@asynccontextmanager
async def racing(client, *names, **settings):
    """A race under way, by default on deal 1. The first player is host."""
    players = [await client.create_player(name) for name in names]
    code = await client.create_room(players[0], **{**KNOWN_DEAL, **settings})
    async with AsyncExitStack() as stack:
        seats = [await stack.enter_async_context(client.enter(code, each)) for each in players]
        for seat in seats:
            await seat.join()
        await seats[0].start()
        races = [await seat.started() for seat in seats]
        yield Started(code, races[0].id, players, seats)


async def play(seat, moves=None):
    """Play these moves, or else win deal 1, and wait until they are stored."""
    for move in solution() if moves is None else moves:
        seat.play(move)
    await seat.stored()


async def refusal_of(asking):
    try:
        await asking
    except Refusal as refusal:
        return refusal.code
    return None


async def eventually(probe):
    """Poll something that announces no change, until it gives a true value."""
    async with asyncio.timeout(60):
        while not (value := await probe()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return value
