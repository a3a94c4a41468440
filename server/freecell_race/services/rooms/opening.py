"""Opening each kind of room for a player. Every method returns the room's code."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from ...games import GameType
from ...protocol.http import SoloRun
from ...race import founding
from ...race.commands import Context
from ...race.ghosts import Rerun
from ...race.record import RaceRecord
from ...race.room import Room
from ...race.settings import Settings, require_deal
from ...store import Store
from ..askers import Caller
from ..clock import Clock
from ..daily_attempts import room_for_today
from ..house_rules import HouseRules
from ..limits import NEW_ROOMS, Limits
from ..matchmaking import find_quick_match
from ..memory_budget import MemoryBudget
from ..streaks import room_for_streak
from .name_changes import NameChanges
from .referee import Referee


class NewRooms:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        referee: Referee,
        names: NameChanges,
        rules: HouseRules,
        limits: Limits,
        memory: MemoryBudget,
    ) -> None:
        self._store = store
        self._clock = clock
        self._referee = referee
        self._names = names
        self._rules = rules
        self._limits = limits
        self._memory = memory

    async def open(self, caller: Caller, found: Callable[[str, Context], Room]) -> str:
        """Stores the room that `found` makes for a free code, if the limits allow another."""
        self._memory.require_space()
        await self._limits.charge(NEW_ROOMS, caller)
        return await self._referee.open_room(found)

    async def for_friends(self, caller: Caller, host: str, settings: Settings) -> str:
        self._rules.require_fit_settings({"name": settings.name, "listed": settings.listed})
        code = await self.open(caller, lambda at, c: founding.friends_room(at, host, settings, c))
        await self._store.directory.note_visit(host, code, self._clock.now())
        return code

    async def with_ghosts(self, caller: Caller, host: str, race: RaceRecord) -> str:
        await self._store.records.want_replay(race.id, self._clock.now())
        code = await self.open(caller, lambda at, c: founding.ghosts_room(at, host, race, c))
        ghosts = [each.id for each in Rerun(race).players]
        await self._names.note_ghosts(ghosts, code, self._clock.now())
        return code

    async def for_timed_run(self, caller: Caller, player: str, run: SoloRun) -> str:
        require_deal(run.game, run.deal, "malformed")
        usual = founding.for_game(founding.SOLO, run.game)
        settings = structs.replace(usual, deal=run.deal, autoplay=run.autoplay)
        return await self.open(caller, lambda at, c: founding.solo_room(at, player, settings, c))

    async def for_quick_match(self, caller: Caller, player: str) -> str:
        self._rules.require_quick_match()
        new = partial(self.open, caller, lambda at, c: founding.quick_room(at, player, c))
        return await find_quick_match(self._store, player, new)

    async def for_daily_deal(self, caller: Caller, player: str) -> str:
        return await room_for_today(self._store, player, partial(self.open, caller))

    async def for_streak(self, caller: Caller, player: str, game: GameType) -> str:
        return await room_for_streak(self._store, player, game, partial(self.open, caller))
