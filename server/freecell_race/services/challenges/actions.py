"""What a player asks of a challenge: to make one, to read it, and to play their next round."""

from functools import partial

from ...challenges.challenge import Challenge
from ...protocol.challenges import ChallengeCards, NewChallenge
from ...store import Store, keys
from ..askers import Caller
from ..house_rules import HouseRules
from ..limits import NEW_CHALLENGES, TABLES, Limits
from ..memory_budget import MemoryBudget
from ..pasted_links import without_sentence
from ..rooms.opening import NewRooms
from .attempts import ChallengeAttempts
from .tables import ChallengeTable, challenges_of


class Challenges:
    def __init__(
        self,
        store: Store,
        attempts: ChallengeAttempts,
        new_rooms: NewRooms,
        rules: HouseRules,
        limits: Limits,
        memory: MemoryBudget,
    ) -> None:
        self._store = store
        self._attempts = attempts
        self._new_rooms = new_rooms
        self._rules = rules
        self._limits = limits
        self._memory = memory

    async def create(self, caller: Caller, player: str, asked: NewChallenge) -> str:
        """Returns the new challenge's id."""
        id, now = keys.new_challenge_id(), await self._store.now()
        challenge = Challenge.of(id, player, asked.settings, asked.closes_at, now)
        self._rules.require_fit_settings({"name": challenge.settings.name})
        self._memory.require_space()  # Or its link would be shared, and nobody could play.
        await self._limits.charge(NEW_CHALLENGES, caller)
        await self._attempts.create(challenge, await caller.asker())
        return id

    async def read(self, caller: Caller, id: str) -> ChallengeTable:
        await self._limits.charge(TABLES, caller)
        return await ChallengeTable.read(self._store, without_sentence(id))

    async def browse(self, caller: Caller) -> ChallengeCards:
        await self._limits.charge(TABLES, caller)
        viewer = await caller.viewer()
        return ChallengeCards(await challenges_of(self._store, viewer) if viewer else [])

    async def attempt(self, caller: Caller, player: str, id: str) -> str:
        """Returns the code of the player's one room for their next round."""
        await self._limits.charge(TABLES, caller)
        opener, asker = partial(self._new_rooms.open, caller), await caller.asker()
        return await self._attempts.room_for(without_sentence(id), player, opener, asker)
