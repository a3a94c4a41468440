"""Makes each of a process's services, and gives it the others that it needs."""

import secrets
from functools import partial

from ..config import Config
from ..store import Store
from .challenge_attempts import ChallengeAttempts
from .chores import Chores
from .clock import Clock
from .clubs.finals import Finals
from .clubs.membership import Membership
from .clubs.relaying import Relayer
from .clubs.room_jobs import Crown, Enrol, Relay
from .clubs.timekeeping import Timekeeper
from .heavy_work import HeavyWork
from .house_rules import HouseRules
from .jobs import JobRunner
from .limits import Limits
from .memory_budget import MemoryBudget
from .rooms.deal_reserve import DealReserve
from .rooms.name_changes import NameChanges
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

        self.rules = HouseRules(config)
        self.limits = limits = Limits(store.counters, self.hub_id, enforced=rate_limits)
        self.heavy_work = HeavyWork(limits, store)
        self.memory = MemoryBudget(store, config.memory_budget)

        self.solvers = Solvers()
        self._reserve = reserve = DealReserve(chores)
        self.referee = referee = Referee(store, clock, chores, self.solvers, reserve)
        self.members = members = Membership(store, referee)
        self.finals = Finals(store, referee)
        self.names = names = NameChanges(store, referee, chores, members)
        self.attempts = ChallengeAttempts(store, reserve.take, names.note_ghosts, members.admit)

        self.jobs = jobs = JobRunner(store.jobs)
        jobs.handle(Crown, self.finals.crown)
        jobs.handle(Enrol, members.enrol)
        jobs.handle(Relay, Relayer(store, referee, names.note_ghosts).relay)
        Timekeeper(store, referee, self.attempts).take_jobs(jobs)

    async def start_due_jobs(self) -> None:
        for lease in await self.store.jobs.claim():
            self.chores.start(lease, partial(self.jobs.run, lease))

    def close(self) -> None:
        """Ends the solvers' processes."""
        self.solvers.close()
        self._reserve.close()
