"""What holds for all of a racer's moves until the room changes, worked out once."""

from msgspec import Struct

from ...race import racing
from ...race.race import Race, Racer
from ...race.room import Room
from ...race.settings import Settings
from ..fanout.mirror import Mirror, RacerCopy


class Lane(Struct, gc=False):
    room: Room
    """The lane is void once the mirror holds another."""
    race: Race
    race_id: str
    player: str
    settings: Settings
    steps: RacerCopy

    @classmethod
    def of(cls, mirror: Mirror, race: Race, racer: Racer) -> "Lane":
        """Refuses a racer who may not move."""
        racing.require_racing(mirror.room, race, racer)
        racing.require_cards(racer)
        return cls(mirror.room, race, race.id, racer.id, race.settings, mirror.steps_of(racer.id))
