"""Challenges in Redis: their terms, deals and runs, and the rooms of unfinished attempts.

Every field is written once, so any write may be repeated.
"""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from ..challenges.challenge import Challenge, Run
from ..durations import DAY_MS
from ..race.challenge_round import ChallengeRound
from ..race.record import RaceSummary
from . import keys
from .formats import Formats
from .newer import read
from .redis.database import Database
from .redis.scripts import Script

KEEP_AFTER_CLOSING_MS = 30 * DAY_MS
"""For a challenge that nobody played. One with a run is kept for good, as its races are."""

_ADD, _CLAIM, _ENTER = Script("add_to_challenge"), Script("claim_attempt"), Script("enter_runs")
_CHALLENGE, _RUN = msgspec.json.Decoder(Challenge), msgspec.json.Decoder(Run)


class Attempt(NamedTuple):
    round: int
    player: str

    def __str__(self) -> str:
        return f"{self.round}:{self.player}"


LIVE = Attempt(0, "")
"""Stands for all the attempts that are made together, in the room of a club's evening."""


@dataclass
class StoredChallenge:
    challenge: Challenge
    deals: dict[int, int]
    """By round. A deal is drawn when its round is first needed."""
    runs: list[Run]


class Challenges:
    def __init__(self, database: Database, formats: Formats) -> None:
        self._database = database
        self._formats = formats

    async def create(self, challenge: Challenge) -> None:
        await self._formats.raise_format()  # The first release would show its races to anyone.
        await self._add(challenge, "terms", msgspec.json.encode(challenge))

    async def load(self, id: str) -> StoredChallenge | None:
        fields = await self._database.call("HGETALL", keys.challenge(id)) if keys.is_id(id) else {}
        if b"terms" not in fields:
            return None
        return StoredChallenge(
            read(_CHALLENGE, fields[b"terms"]),
            {int(f.removeprefix(b"deal:")): int(fields[f]) for f in fields if f[:5] == b"deal:"},
            [read(_RUN, value) for field, value in fields.items() if field.startswith(b"run:")],
        )

    async def settle_deal(self, challenge: Challenge, round: int, drawn: int) -> int:
        """Returns the round's deal: `drawn`, unless it already has one."""
        return int(await self._add(challenge, f"deal:{round}", drawn))

    async def has_played(self, player: str, round: ChallengeRound) -> bool:
        field = f"run:{Attempt(round.round, player)}"
        return bool(await self._database.call("HEXISTS", keys.challenge(round.id), field))

    async def rooms(self, id: str) -> dict[Attempt, str]:
        """Lists the rooms of attempts that have no run yet. Only each room knows if it began."""
        key = keys.is_id(id) and keys.challenge_rooms(id)
        stored = await self._database.call("HGETALL", key) if key else {}
        parts = ((*field.decode().split(":"), code.decode()) for field, code in stored.items())
        return {Attempt(int(round), player): code for round, player, code in parts}

    async def claim(
        self, challenge: Challenge, attempt: Attempt, old: str | None, new: str
    ) -> str | None:
        """Returns the attempt's room: `new`, unless another request replaced `old` first.

        Returns None if the attempt has ended.
        """
        arguments = str(attempt), old or "", new, challenge.closes_at + KEEP_AFTER_CLOSING_MS
        code = await self._database.run(_CLAIM, _both_keys(challenge.id), *arguments)
        return code.decode() if code else None

    async def enter(self, race: RaceSummary) -> None:
        """Puts each person's run in its challenge's table, which spends their attempt.

        This is the only way in, whether the race had one seat or many.
        """
        assert race.challenge
        pairs: list[str | bytes] = []
        for run in Run.all_in(race):
            pairs += str(Attempt(run.round, run.player)), msgspec.json.encode(run)
        await self._database.run(_ENTER, _both_keys(race.challenge.id), *pairs)

    async def _add(self, challenge: Challenge, field: str, value: bytes | int) -> bytes:
        key, expires_at = keys.challenge(challenge.id), challenge.closes_at + KEEP_AFTER_CLOSING_MS
        return bytes(await self._database.run(_ADD, [key], field, value, expires_at))


def _both_keys(id: str) -> list[str]:
    return [keys.challenge(id), keys.challenge_rooms(id)]
