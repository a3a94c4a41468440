"""Correcting results: voiding and deleting races, and lifting bans."""

from ...ranking.entries import Unbanned, Unvoided, Voided
from ...store import Store
from ...store.players import Account
from .subjects import find_race


async def void_race(store: Store, race_id: str) -> bool:
    """Corrects the leaderboards as if a race had not been run. False if they needed no change."""
    race = await find_race(store, race_id)
    if not race.has_people or (await store.races.counted(race.id)).unrated == "voided":
        return False
    await store.books.correct(Voided(race.id, await store.now()))
    return True


async def unvoid_race(store: Store, race_id: str) -> bool:
    """Lets a voided race count again. False if it was not void."""
    race = await find_race(store, race_id)
    if (await store.races.counted(race.id)).unrated != "voided":
        return False
    await store.books.correct(Unvoided(race.id, await store.now()))
    return True


async def delete_race(store: Store, race_id: str) -> None:
    """Voids a race, and removes its page, its replay and its lines in profiles and histories.

    The record goes last, so an interrupted deletion can be asked for again.
    """
    race = await find_race(store, race_id)
    await void_race(store, race.id)
    await store.ledger.unlist(race.id, [each.player for each in race.results if not each.bot])
    await store.rooms.remove_round(race.room, race.id)
    await store.records.delete(race.id)


async def lift_ban(store: Store, account: Account) -> bool:
    """Puts a player's results back, and lets them in. False if they were not banned."""
    if not account.banned:
        return False
    await store.books.correct(Unbanned(account.id, await store.now()))
    await store.players.set_banned(account.id, banned=False)
    return True
