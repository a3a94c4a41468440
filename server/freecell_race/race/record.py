"""What is kept of a race that has ended."""

from datetime import date

from msgspec import Struct

from ..phrases import t
from .challenge_round import ChallengeRound
from .race import Counts, Result, judge_stored
from .refusal import Refusal
from .settings import Settings
from .steps import Step


def no_such_race() -> Refusal:
    return Refusal("no_such_race", t("No race with that id has ended."))


class RaceSummary(Struct):
    """All that leaderboards need."""

    id: str
    room: str
    deal: int
    settings: Settings
    counts: Counts
    starts_at: int
    ended_at: int
    cut_short: bool
    """The host ended it."""
    results: list[Result]
    day: date | None
    """Of the daily deal that it was an attempt at."""
    challenge: ChallengeRound | None = None
    for_streak: bool = False
    """It lengthens or ends its racer's solo streak."""

    def __post_init__(self) -> None:
        judge_stored(self.results, cut_short=self.cut_short)

    @property
    def has_people(self) -> bool:
        return any(not result.bot for result in self.results)

    @property
    def wanted_until(self) -> int:
        """The time from which a limit on replays counts this one's age."""
        return max(self.ended_at, self.challenge.closes_at if self.challenge else 0)


class RaceRecord(RaceSummary, kw_only=True):
    """The summary, and every step for replays."""

    steps: dict[str, list[Step]]
    replay_gone: bool = False
    """The steps were dropped for their age, and each racer's list is empty."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for result in self.results:
            if result.ended_ms is None:
                result.ended_ms = self._latest_ending(result)

    def _latest_ending(self, result: Result) -> int:
        """Format 1 did not keep when a racer gave up, so the race's own end stands in."""
        last_step = max((step.at for step in self.steps.get(result.player, ())), default=0)
        if result.outcome in ("finished", "stuck"):
            return result.time_ms or last_step
        return max(last_step, self.ended_at - self.starts_at)
