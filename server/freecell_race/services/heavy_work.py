"""Limits on what one address makes the server store and read, weighed by size.

Most count only what is far larger than ordinary, so an address that has spent one can still play.
"""

from ..race.commands import Join, PersonCommand, Ready, Rematch, Start, Void
from ..race.ghosts import ghost_sources, runner_of
from ..race.room import Room
from ..store import Store
from .limits import Limit, Limits, busy_address

LONG_RUN = 1000
"""Steps. Only those beyond it count."""
LARGE_REPLAY = 10_000
"""Steps."""
LONG_HISTORY = 100
"""Rounds."""
_MOVES_AT_ONCE = 100

PLACES = Limit("places", 6000, 600, "places in races started from one address", busy_address)
OWN_PLACES = Limit("own-places", 2000, 600, "places in races that you start")
"""So that one player cannot spend what their whole network has."""
LONG_MOVES = Limit(
    "long-moves", 100_000, 600, "moves in very long games from one address", busy_address
)
LONG_GHOSTS = Limit(
    "long-ghosts", 100_000, 600, "moves of very long ghosts from one address", busy_address
)
LARGE_REPLAYS = Limit(
    "replays", 3_000_000, 600, "moves of large replays to one address", busy_address
)
LONG_HISTORIES = Limit(
    "histories", 1_000_000, 600, "races of long histories to one address", busy_address
)


class HeavyWork:
    def __init__(self, limits: Limits, store: Store) -> None:
        self._limits = limits
        self._store = store

    async def charge_command(
        self, address: str, player: str, room: Room, command: PersonCommand
    ) -> None:
        if isinstance(command, Void):  # It reads the whole history.
            await self.charge_history(address, room.code)
        else:
            await self._charge_start(address, player, room, command)

    async def _charge_start(
        self, address: str, player: str, room: Room, command: PersonCommand
    ) -> None:
        """Charges for a command that asks for a race. Every race begins with one."""
        if not self._limits.enforced or not (places := _places_asked_for(player, room, command)):
            return
        sources, excess = ghost_sources(room), 0
        for source in set(sources.values()):
            if stored := await self._store.records.open(source):
                runners = [runner_of(ghost) for ghost in sources if sources[ghost] == source]
                excess += sum(max(0, stored.count_steps([each]) - LONG_RUN) for each in runners)
        if excess:
            await self._limits.spend(LONG_GHOSTS, address, excess)
        await self._limits.spend(OWN_PLACES, player, places)
        await self._limits.spend(PLACES, address, places)

    def charges_move(self, n: int) -> bool:
        """Says whether a racer's `n`th step pays for itself and the next few."""
        return n > LONG_RUN and n % _MOVES_AT_ONCE == 1 and self._limits.enforced

    async def charge_moves(self, address: str) -> None:
        await self._limits.spend(LONG_MOVES, address, _MOVES_AT_ONCE)

    async def charge_replay(self, address: str, steps: int) -> None:
        if steps > LARGE_REPLAY:
            await self._limits.spend(LARGE_REPLAYS, address, steps)

    async def charge_history(self, address: str, code: str) -> None:
        if (rounds := await self._store.rooms.count_rounds(code)) > LONG_HISTORY:
            await self._limits.spend(LONG_HISTORIES, address, rounds)


def _places_asked_for(player: str, room: Room, command: PersonCommand) -> int:
    """Counts the places in a race that a command asks for.

    A start asks for everyone's. Being ready asks for one's own, and a share of the bots'.
    """
    match command:
        case Start() if room.is_host(player) and not room.is_under_way:
            return len(room.players)
        case Ready(True) | Rematch() if room.player(player):
            return len(room.players) // max(1, len(room.people))
        case Join() if room.mode.solitary and not room.is_under_way:
            return 1 + len(room.players)
        case _:
            return 0
