"""Racing Klondike and Spider through the Python client."""

import asyncio

from freecell_race.games import game_for
from freecell_race.store import Store


async def drawn_deal(redis_url, code):
    """Reads from the store what no client may know yet."""
    async with Store.open(redis_url) as store:
        return (await store.rooms.load(code)).room.race.deal


async def winning_line(variant, deal):
    return (await asyncio.to_thread(game_for(variant).solve, deal)).moves


async def play_in_turn(seat, moves):
    """Waits after each move for the faces that it turns."""
    for move in moves:
        seat.play(move)
        await seat.stored()
