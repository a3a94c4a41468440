"""Solo streaks: drawn deals solved in a row.

A player has one room for each game, and a room runs one race at a time. So nobody can open several
deals and finish only the easy ones.
"""

import asyncio

from ..games import GameType, game_with_id
from ..protocol.streaks import StreakCard
from ..race import founding
from ..race.room import Room
from ..ranking.careers import Streak
from ..store import Store
from .daily_attempts import RoomOpener


async def room_for_streak(store: Store, player: str, game: GameType, open_room: RoomOpener) -> str:
    """Returns the code of the player's one room for a game, however many tabs ask."""
    known = (await store.directory.streak_rooms(player)).get(game.id)
    if known and await _settled_room(store, player, game.id, known):
        return known
    new = await open_room(lambda code, c: founding.streak_room(code, player, game, c))
    code = await store.directory.replace_streak_room(player, game.id, known, new)
    if code != new:
        await store.rooms.delete(new)
    return code


async def streaks_of(store: Store, player: str) -> list[StreakCard]:
    """Lists the games in which a player has solved a deal, or has one under way."""
    codes = await store.directory.streak_rooms(player)
    rooms = await asyncio.gather(*(_settled_room(store, player, *each) for each in codes.items()))
    running = {
        room.settings.game.id: room.race.ends_at
        for room in rooms
        if room and room.race and room.is_under_way
    }
    career = await store.books.read(lambda books: books.career(player))
    cards = []
    for game in map(game_with_id, sorted({*running, *career.forms})):
        streak, lapses_at = career.form(game.id).solo or Streak(0, 0), running.get(game.id)
        if streak.longest or lapses_at:
            cards.append(
                StreakCard(game.variant, game.cells, streak.current, streak.longest, lapses_at)
            )
    return sorted(cards, key=lambda card: (card.lapses_at is None, -card.current, -card.longest))


async def _settled_room(store: Store, player: str, game_id: str, code: str) -> Room | None:
    """Returns the room, with its latest result in the books. Once gone, its code may be reused."""
    stored = await store.rooms.load(code)
    if stored is None:
        return None
    room = stored.room
    if not room.mode.for_streak or (room.owner, room.settings.game.id) != (player, game_id):
        return None
    if room.latest and not await store.ledger.has(room.latest.race):
        await store.races.record(room.latest.race)
    return room
