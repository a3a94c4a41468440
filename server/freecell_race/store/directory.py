"""Ways to find a room. Each is only a pointer: whoever follows one checks the room itself."""

import asyncio

from ..challenges.challenge import MAX_DAYS, Challenge
from ..durations import DAY_MS
from . import keys
from .guests import Guests
from .records import KEEP_WITHOUT_PEOPLE_MS
from .redis.database import Database
from .redis.scripts import Script
from .rooms import KEEP_PLAYED_MS, KEEP_UNPLAYED_MS

MOST_VISITED = 12
MOST_LISTED = 50
MOST_CHALLENGES = 50
MOST_NAMED_IN = 1000
TICKET_MS = 15_000
"""How long a place in a quick match is held for someone who has been sent there."""

SWAP = Script("swap")
_SWAP_FIELD = Script("swap_field")
_TAKE_TICKET = Script("take_ticket")


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note_visit(self, player: str, code: str, now: int) -> None:
        await self._note(keys.visited(player), code, now, MOST_VISITED)

    async def visited(self, player: str) -> list[str]:
        return await self._latest(keys.visited(player))

    async def note_challenge(self, player: str, challenge: Challenge) -> None:
        """Lists a challenge among a player's. A guest's stay is counted from its closing."""
        key, keep_ms = keys.challenges_of(player), KEEP_PLAYED_MS + MAX_DAYS * DAY_MS
        await self._note(key, challenge.id, challenge.closes_at, MOST_CHALLENGES, keep_ms)

    async def challenges(self, player: str, closing_after: int = 0) -> list[str]:
        key = keys.challenges_of(player)
        ids = await self._database.call("ZRANGE", key, closing_after, "+inf", "BYSCORE")
        return [id.decode() for id in ids]

    async def note_name(self, player: str, code: str, now: int) -> None:
        """The room has copied their name. This lasts as long as they do, as the room may."""
        await asyncio.gather(
            self._database.call("ZADD", keys.named_in(player), now, code),
            self._database.call("ZREMRANGEBYRANK", keys.named_in(player), 0, -MOST_NAMED_IN - 1),
        )

    async def named_in(self, player: str) -> list[str]:
        return await self._latest(keys.named_in(player))

    async def note_ghost(self, player: str, code: str, now: int) -> None:
        """Notes a room that has seated this player's ghost.

        Anyone can open such rooms, so they must not crowd the player's own out of `named_in`.
        """
        await self._note_for(keys.ghost_rooms(player), code, now, KEEP_PLAYED_MS)

    async def note_ghost_race(self, player: str, race_id: str, now: int) -> None:
        """Notes a race that has this player's ghost and no person, which the ledger never lists."""
        await self._note_for(keys.ghost_races(player), race_id, now, KEEP_WITHOUT_PEOPLE_MS)

    async def ghost_races(self, player: str) -> list[str]:
        return await self._latest(keys.ghost_races(player))

    async def ghost_rooms(self, player: str) -> list[str]:
        return await self._latest(keys.ghost_rooms(player))

    async def seen_at(self, player: str) -> int:
        """Returns when they were last in a room, or when their last challenge closes."""
        lists = keys.visited(player), keys.named_in(player), keys.challenges_of(player)
        latest = await asyncio.gather(
            *(self._database.call_raw("ZRANGE", key, -1, -1, "WITHSCORES") for key in lists)
        )
        return max((int(float(found[1])) for found in latest if found), default=0)

    async def forget_room(self, player: str, code: str) -> None:
        for key in keys.named_in(player), keys.ghost_rooms(player):
            await self._database.call("ZREM", key, code)

    async def forget(self, player: str) -> None:
        ghosts = keys.ghost_rooms, keys.ghost_races
        for key in keys.visited, keys.named_in, keys.challenges_of, keys.streak_rooms, *ghosts:
            await self._database.call("DEL", key(player))
        await Guests(self._database).strike_off(player)

    async def set_listed(self, code: str, now: int | None) -> None:
        if now is None:
            await self._database.call("ZREM", keys.LISTED, code)
        else:
            await self._note(keys.LISTED, code, now, MOST_LISTED)

    async def listed(self) -> list[str]:
        return await self._latest(keys.LISTED)

    async def watched(self, watch_key: str) -> str | None:
        """The code of the room that has, or once had, this key."""
        code = keys.is_id(watch_key) and await self._database.call("GET", keys.watch(watch_key))
        return code.decode() if code else None

    async def quick_room(self) -> str | None:
        """Returns the room where strangers gather, and remembers it for as long as it may last."""
        code = await self._database.call("GETEX", keys.QUICK_MATCH, "PX", KEEP_UNPLAYED_MS)
        return code.decode() if code else None

    async def replace_quick_room(self, old: str | None, new: str) -> str:
        """Returns the room to use: `new`, unless someone else replaced `old` first."""
        code = await self._database.run(SWAP, [keys.QUICK_MATCH], old or "", new, KEEP_UNPLAYED_MS)
        return str(code.decode())

    async def streak_rooms(self, player: str) -> dict[str, str]:
        """Returns the code of a player's room for their solo streak, by game."""
        codes = await self._database.call("HGETALL", keys.streak_rooms(player))
        return {game.decode(): code.decode() for game, code in codes.items()}

    async def replace_streak_room(self, player: str, game: str, old: str | None, new: str) -> str:
        """Returns the room to use: `new`, unless another tab replaced `old` first.

        The key has no expiry: if it went before its room, the player could have two.
        """
        key = keys.streak_rooms(player)
        return str((await self._database.run(_SWAP_FIELD, [key], game, old or "", new)).decode())

    async def take_ticket(self, code: str, player: str, seated: list[str], seats: int) -> bool:
        """Holds a place in a quick match, unless the seated and those on their way fill it."""
        key = keys.tickets(code)
        return bool(
            await self._database.run(_TAKE_TICKET, [key], player, seats, TICKET_MS, *seated)
        )

    async def _note(
        self, key: str, code: str, now: int, most: int, keep_ms: int = KEEP_PLAYED_MS
    ) -> None:
        await asyncio.gather(
            self._database.call("ZADD", key, now, code),
            self._database.call("ZREMRANGEBYRANK", key, 0, -most - 1),
            self._database.call("PEXPIRE", key, keep_ms),
        )

    async def _note_for(self, key: str, name: str, now: int, keep_ms: int) -> None:
        await asyncio.gather(
            self._database.call("ZADD", key, now, name),
            self._database.call("ZREMRANGEBYSCORE", key, 0, now - keep_ms),
            self._database.call("PEXPIRE", key, keep_ms),
        )

    async def _latest(self, key: str) -> list[str]:
        return [code.decode() for code in await self._database.call("ZRANGE", key, 0, -1, "REV")]
