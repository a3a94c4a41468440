"""Makes each of a process's services, and gives it the others that it needs."""

import secrets
from collections.abc import Callable
from functools import partial

from ..config import Config
from ..store import Store
from .accounts import Accounts
from .askers import Caller
from .challenges.actions import Challenges
from .challenges.attempts import ChallengeAttempts
from .chores import Chores
from .clock import Clock
from .clubs.actions import ClubActions
from .clubs.finals import Finals
from .clubs.finding import ClubFinder
from .clubs.membership import Membership
from .clubs.relaying import Relayer
from .clubs.room_jobs import Crown, Enrol, Relay
from .clubs.timekeeping import Timekeeper
from .ended_races import EndedRaces
from .heavy_work import HeavyWork
from .house_rules import HouseRules
from .jobs import JobRunner
from .limits import Limits
from .memory_budget import MemoryBudget
from .practice import Practice
from .rooms.deal_reserve import DealReserve
from .rooms.finding import RoomFinder
from .rooms.history import Histories
from .rooms.name_changes import NameChanges
from .rooms.opening import NewRooms
from .rooms.referee import Referee
from .solvers import Solvers


class Services:
    """Sockets and routes call these. No service is given the whole set."""

    def __init__(self, store: Store, config: Config, *, rate_limits: bool) -> None:
        self.store = store
        self.config = config
        self.hub_id = secrets.token_hex(4)
        self.clock = clock = Clock()
        self.chores = chores = Chores()

        self.rules = rules = HouseRules(config)
        self.limits = limits = Limits(store.counters, self.hub_id, enforced=rate_limits)
        self.heavy_work = HeavyWork(limits, store)
        self.memory = memory = MemoryBudget(store, config.memory_budget)

        self.solvers = Solvers()
        self._reserve = reserve = DealReserve(chores)
        self.referee = referee = Referee(store, clock, chores, self.solvers, reserve)
        members = Membership(store, referee)
        finals = Finals(store, referee)
        self.names = names = NameChanges(store, referee, chores, members)
        attempts = ChallengeAttempts(store, reserve.take, names.note_ghosts, members.admit)

        self.accounts = Accounts(store, clock, names, rules, limits)
        self.rooms = rooms = RoomFinder(store, limits, config)
        self.new_rooms = NewRooms(store, clock, referee, names, rules, limits, memory)
        self.histories = Histories(store, rooms, self.heavy_work)
        self.races = EndedRaces(store, self.heavy_work)
        self.practice = Practice(self.solvers, limits)
        self.challenges = Challenges(store, attempts, self.new_rooms, rules, limits, memory)
        self.clubs = clubs = ClubFinder(store, rooms, limits, config)
        self.club_actions: Callable[[Caller, str, str], ClubActions] = partial(
            ClubActions, store, clubs, members, finals, rules, limits, memory, config
        )

        self.jobs = jobs = JobRunner(store.jobs)
        jobs.handle(Crown, finals.crown)
        jobs.handle(Enrol, members.enrol)
        jobs.handle(Relay, Relayer(store, referee, names.note_ghosts).relay)
        Timekeeper(store, referee, attempts).take_jobs(jobs)

    async def start_due_jobs(self) -> None:
        for lease in await self.store.jobs.claim():
            self.chores.start(lease, partial(self.jobs.run, lease))

    def close(self) -> None:
        """Ends the solvers' processes."""
        self.solvers.close()
        self._reserve.close()
