"""Letting go of what nobody will ask for: guests who never raced, and old replays."""

import asyncio
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

from ..durations import DAY_MS
from ..store import Store
from ..store.players import Account
from ..store.records import KEEP_WITHOUT_PEOPLE_MS

KEEP_GUESTS_MS = 90 * DAY_MS
"""After their last visit."""
SWEEP_SECONDS = 60
_GUESTS_AT_ONCE = 100


@dataclass
class Pruned:
    races: int = 0
    guests: int = 0


async def sweep_if_due(store: Store, keep_replays_days: int | None) -> None:
    """Sweeps, unless a hub with the same setting is doing so or just has."""
    work = partial(sweep, store, keep_replays_days)
    await store.claims.once_in(SWEEP_SECONDS, f"expiry:{keep_replays_days or 0}", work)


async def sweep(store: Store, keep_replays_days: int | None) -> None:
    """Removes what has fallen due. Any number of hubs may do so at once."""
    now = await store.now()
    if keep_replays_days:
        await store.records.drop_replays(before=now - keep_replays_days * DAY_MS)
    while due := await store.guests.unseen_since(now - KEEP_GUESTS_MS, _GUESTS_AT_ONCE):
        for player in due:
            await _settle_guest(store, player, await _guest_seen_at(store, player, now), now)


async def prune(store: Store, *, dry_run: bool = False) -> Pruned:
    """Applies today's expiry to the races and guests that were stored without one.

    It counts those that go at once. The younger ones go when their time comes.
    """
    now, races, guests = await store.now(), set(), set()
    async with aclosing(store.records.ids()) as pages:
        async for page in pages:
            for race in await asyncio.gather(*map(store.records.summary, page)):
                if race and not race.has_people:
                    if race.ended_at + KEEP_WITHOUT_PEOPLE_MS <= now:
                        races.add(race.id)
                    if not dry_run:
                        await store.records.expire(race)
    async with aclosing(store.players.ids()) as pages:
        async for page in pages:
            for player in page:
                seen_at = await _guest_seen_at(store, player, now)
                if _has_lapsed(seen_at, now):
                    guests.add(player)
                if seen_at is not None and not dry_run:
                    await store.guests.note(player, seen_at)
                    await _settle_guest(store, player, seen_at, now)
    return Pruned(len(races), len(guests))


def _has_lapsed(seen_at: int | None, now: int) -> bool:
    return seen_at is not None and seen_at <= now - KEEP_GUESTS_MS


async def _settle_guest(store: Store, player: str, seen_at: int | None, now: int) -> None:
    if _has_lapsed(seen_at, now):
        # Unlike a deletion this leaves no entry in the ledger, which has never heard of them.
        await store.players.delete(player)
        await store.names.owe(player)
    elif seen_at is not None:
        await store.guests.note(player, seen_at)
        return
    await store.guests.strike_off(player)


async def _guest_seen_at(store: Store, player: str, now: int) -> int | None:
    """Returns when a guest was last around, or None for a player who is to be kept for good."""
    account = await store.players.get(player)
    if account is None:
        return 0
    if await _has_a_stake(store, account):
        return None
    return max(await store.players.seen_at(account, now), await store.directory.seen_at(player))


async def _has_a_stake(store: Store, account: Account) -> bool:
    player = account.id
    if account.banned or account.recovery_key:
        return True
    if await store.ledger.count_races_of(player):
        return True
    # A club that expires or is closed leaves its members' pointers behind.
    clubs = await asyncio.gather(*map(store.clubs.load, await store.clubs.joined(player)))
    if any(player in each.club.members for each in clubs):
        return True
    codes = {*await store.directory.visited(player), *await store.directory.named_in(player)}
    rooms = await asyncio.gather(*map(store.rooms.load, codes))
    return any(each and each.room.owner == player and each.room.latest for each in rooms)
