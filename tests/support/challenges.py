"""Playing challenges through the Python client."""

import time
from contextlib import asynccontextmanager

from freecell_race.store import Store
from tests.support.hidden_races import winning_line

# The solver's lines spell out every move, so they are played with autoplay off.
AT_ONCE = {"autoplay": False, "countdown": 0}


def in_an_hour():
    return int(time.time() * 1000) + 3_600_000


async def secret_deals(redis_url, challenge):
    """Reads from the store what no client may know yet."""
    async with Store.open(redis_url) as store:
        return (await store.challenges.load(challenge)).deals


@asynccontextmanager
async def attempting(client, player, challenge):
    """The player's seat in their next round, once it has started."""
    async with client.enter(await client.attempt_challenge(player, challenge), player) as seat:
        await seat.join()
        await seat.started()
        yield seat


async def play_round(client, player, challenge, moves=()):
    """Plays these moves, gives up unless they win, and returns the race's id."""
    async with attempting(client, player, challenge) as seat:
        race = await seat.started()
        for move in moves:
            seat.play(move)
        await seat.stored()
        if not seat.game.won:
            await seat.resign()
        await seat.finished()
    return race.id


async def solutions(redis_url, challenge, variant="freecell"):
    """A winning line for each round that has a deal."""
    deals = await secret_deals(redis_url, challenge)
    return {round: await winning_line(variant, deal) for round, deal in deals.items()}
