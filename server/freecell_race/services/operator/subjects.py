"""Finding the player or the race that the operator means, or saying that there is none."""

from ...race.record import RaceSummary
from ...race.refusal import Refusal, technical
from ...store import Store
from ...store.players import Account


async def find_player(store: Store, player: str) -> Account:
    account = await store.players.get(player)
    if account is None:
        raise Refusal(
            "no_such_player",
            technical(f"No player has the id {player[:40]!r}. An id ends the link to a profile."),
        )
    return account


async def find_race(store: Store, race: str) -> RaceSummary:
    summary = await store.records.summary(race)
    if summary is None:
        raise Refusal("no_such_race", technical(f"No race with the id {race[:40]!r} has ended."))
    return summary


def missing_room() -> Refusal:
    return Refusal("no_such_room", technical("There is no room with that code any more."))
