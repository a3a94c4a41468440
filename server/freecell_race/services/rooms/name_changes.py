"""Carrying a new name, or a deletion, to every room and race that copied the old name."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from ...race.commands import Rename
from ...race.ghosts import is_person, person_behind
from ...race.refusal import Refusal
from ...race.renaming import DELETED
from ...race.room import Person
from ...ranking.entries import Deleted
from ...store import Store
from ...store.claims import Claim
from ...store.names import Renaming
from ..chores import Chores
from ..clubs.membership import Membership
from .referee import Referee

_RACES_AT_ONCE = 50


class NameChanges:
    def __init__(self, store: Store, referee: Referee, chores: Chores, members: Membership) -> None:
        self._members = members
        self._store = store
        self._referee = referee
        self._chores = chores
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def rename_seats(self, person: Person) -> None:
        """Renames a player in their rooms. Past races keep the name under which they were run."""
        rename = Rename(person.id, person.name, in_the_past=False)
        for code in await self._store.directory.visited(person.id):
            with suppress(Refusal):
                await self._referee.submit(code, rename)

    @asynccontextmanager
    async def copying_name(self, player: str, code: str, now: int) -> AsyncIterator[None]:
        """Surrounds a write that puts a player's name in a room, so that a deletion finds it.

        The room is noted first. If that fails, the name is never written.
        """
        await self._store.directory.note_name(player, code, now)
        yield
        await self._erase_if_deleted(player, code)

    @asynccontextmanager
    async def copying_anothers_name(self, player: str, code: str, now: int) -> AsyncIterator[None]:
        """Surrounds a bar or a mute, which puts someone else's name in the host's room.

        The id may be nobody's. Anyone can cause such copies, as they can of a ghost's name, so the
        room goes in the ghosts' list, which expires.
        """
        if known := await self._store.players.get(player):
            await self._store.directory.note_ghost(player, code, now)
        yield
        if known:
            await self._erase_if_deleted(player, code)

    async def note_ghosts(self, ghosts: list[str], code: str, now: int) -> None:
        """Notes whose names a new room's ghosts have copied, before anyone learns its code."""

        async def note(player: str) -> None:
            await self._store.directory.note_ghost(player, code, now)
            await self._erase_if_deleted(player, code)

        behind = set(map(person_behind, ghosts))
        await asyncio.gather(*map(note, filter(is_person, behind)))

    async def delete(self, player: str) -> None:
        """Records the deletion first, so that another hub finishes it if this one dies."""
        renaming = await self._store.names.owe(player, delete=True)
        async with self._claim(renaming):  # Even if another hub has it, since the caller waits.
            await self._carry_out(renaming)

    async def sweep(self) -> None:
        for renaming in await self._store.names.owed():
            if renaming.player not in self._turns:
                self._chores.start(renaming, partial(self._take_up, renaming))

    def _claim(self, renaming: Renaming) -> Claim:
        return self._store.claims.on(f"renaming:{renaming.ticket}")

    async def _take_up(self, renaming: Renaming) -> None:
        async with self._claim(renaming) as mine:
            if mine and await self._store.names.is_owed(renaming):
                await self._carry_out(renaming)

    async def _erase_if_deleted(self, player: str, code: str) -> None:
        """Erases a name that reached a room after the player's deletion had been through it."""
        if await self._store.players.get(player) is None:
            await self._rename_in_rooms({code}, player, None)
            await self._store.directory.forget_room(player, code)

    async def _carry_out(self, renaming: Renaming) -> None:
        store, player = self._store, renaming.player
        async with self._turns.setdefault(player, asyncio.Lock()):
            if renaming.delete:
                await store.ledger.add_removal(Deleted(player))
                await store.books.catch_up()
                await store.players.delete(player)
                await self._members.forget(player)
            account = await store.players.get(player)
            name = account.name if account else None
            done = {
                *await store.directory.named_in(player),
                *await store.directory.ghost_rooms(player),
            }
            await self._rename_in_rooms(done, player, name)
            for race in await store.directory.ghost_races(player):
                await store.names.rename_in_race(race, player, name or DELETED)
            appearances = await store.ledger.appearances(player)
            for first in range(0, len(appearances), _RACES_AT_ONCE):
                numbers = appearances[first : first + _RACES_AT_ONCE]
                rooms = await self._rename_in_races(numbers, player, name)
                await self._rename_in_rooms(rooms - done, player, name)
                done |= rooms
                if account is None:
                    await store.ledger.forget_appearances(player, numbers)
            if account is None:
                await store.reports.forget(player)
                await store.action_log.forget(player)
                await store.directory.forget(player)
            await store.names.strike_off(renaming)

    async def _rename_in_races(self, numbers: list[int], player: str, name: str | None) -> set[str]:
        """Renames a player in these races, and returns the codes of the races' rooms."""
        rename = partial(self._store.names.rename_in_race, player=player, name=name or DELETED)
        races = await self._store.ledger.races(numbers)
        return set(filter(None, await asyncio.gather(*(rename(race.id) for race in races))))

    async def _rename_in_rooms(self, codes: set[str], player: str, name: str | None) -> None:
        for code in codes:
            await self._store.names.remove_chat(code, player)
            try:
                await self._referee.submit(code, Rename(player, name, in_the_past=True))
            except Refusal as refusal:
                if refusal.code != "no_such_room":
                    raise
            await self._store.names.rename_in_history(code, player, name or DELETED)
