"""One race's state, inside its room's."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ..games import GameType, Play
from .forms.teams import Team, TeamLine, score_teams
from .handicaps.handicap import Handicap, game_with, longest_head_start
from .settings import Settings
from .statuses import Status, judge
from .steps import Outcome

Counts: TypeAlias = Literal["all", "deal", "daily", "none", "handicapped", "challenge"]
"""Where a race counts: on every leaderboard, its deal's own, the daily one, or none.

One that is `handicapped` counts on none either. The first release cannot read that value, which
keeps its hubs and clients away from a race that they would get wrong. A `challenge` counts only in
its own table.
"""

UNDRAWN = 0
"""Stands for a deal's number while a countdown waits for a hub to prove one winnable."""


class Ending(Struct, array_like=True, frozen=True):
    outcome: Outcome
    at: int
    """Milliseconds since the start."""


class Racer(Struct, omit_defaults=True):
    id: str
    name: str
    ending: Ending | None = None
    hints: int = 0
    bot: bool = False
    absent: bool = False
    """Away since before the cards were shown."""
    removed_by: str | None = None
    """The host who put them out while they were still racing."""
    late: bool = False
    """Came after the start, and so could have looked at the cards first."""
    beaten: bool = False
    """Removed, yet still placed: a person had finished, or this was their one attempt."""
    wait_ms: int = 0
    """How long after the start they get the cards, for the sake of others' head starts."""
    held: bool = False
    """They are still waiting."""
    team: Team | None = None

    @property
    def finish_time(self) -> int | None:
        return self.ending.at if self.ending and self.ending.outcome == "finished" else None


class Race(Struct, omit_defaults=True):
    id: str
    deal: int
    settings: Settings
    counts: Counts
    starts_at: int
    ends_at: int
    racers: list[Racer] = []
    """Empty until the countdown ends."""
    without_absent: bool = False
    ghosts: dict[str, Ending] = {}
    """How each bot's or ghost's stored run will end. Nobody is told before its time."""
    downtime: int = 0
    """The store's count of downtime, as far as `ends_at` allows for it."""
    in_grace: bool = False
    closed: bool = False
    """No move can be stored any more, though the clock has not run out."""
    cut_short_by: str | None = None
    """The host who ended it."""
    handicaps: dict[str, Handicap] = {}
    """Of those who have one. They are fixed at the countdown, since bots' runs rest on them."""

    @property
    def cut_short(self) -> bool:
        return self.cut_short_by is not None

    @property
    def people(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.bot]

    @property
    def is_won(self) -> bool:
        """Whether a person has finished."""
        return any(racer.finish_time is not None for racer in self.people)

    @property
    def length(self) -> int:
        return self.ends_at - self.starts_at

    @property
    def last_start(self) -> int:
        """When the last racer gets the cards, in milliseconds since the start."""
        return max((racer.wait_ms for racer in self.racers), default=0)

    def new_game(self, player: str | None = None) -> Play:
        return self.game_of(player).start(self.deal, autoplay=self.settings.autoplay)

    def game_of(self, player: str | None) -> GameType:
        """Returns the game that a racer plays, with any extra cells."""
        return game_with(self.settings.game, self.handicaps.get(player or ""))

    def wait_of(self, player: str) -> int:
        """Says for how many milliseconds a racer is due to be held back."""
        own = longest_head_start([self.handicaps.get(player)])
        return 1000 * (longest_head_start(self.handicaps.values()) - own)

    def racer(self, player: str | None) -> Racer | None:
        for racer in self.racers:
            if racer.id == player:
                return racer
        return None

    def shows(self, racer: Racer, at: int) -> bool:
        """Whether a stored step is part of the race: a ghost's run may go on past its end."""
        return not racer.bot or at <= (racer.ending.at if racer.ending else self.length)

    def is_over(self, now: int) -> bool:
        return self.closed or now >= self.ends_at


class Result(Struct):
    player: str
    name: str
    place: int
    """The excused and the forfeited come last, and are shown with no place."""
    outcome: Outcome
    home: int
    moves: int
    undos: int
    time_ms: int | None
    too_fast: bool = False
    """Finished faster than a person can play."""
    hints: int = 0
    bot: bool = False
    excused: bool = False
    """Never there, or removed before anyone finished: not rated, and nobody's rival."""
    forfeited: bool = False
    """As host, ended the race or removed a rival while behind. It is rated as a loss."""
    status: Status | None = None
    """How their race ended, in the one word that every page shows."""
    ended_ms: int | None = None
    """When it ended, in milliseconds since the start."""
    late: bool = False
    """Away at the start, and played all the same. It wins no rating."""
    progress: int | None = None
    """Only where the race is ranked by it."""
    emblem: int | None = None
    """The one that they wore in the room. Null in format 1."""
    handicap: Handicap | None = None
    wait_ms: int = 0
    """How long others' head starts held them back. It is part of `time_ms`."""
    team: Team | None = None


class Finish(Struct):
    """How a race ended."""

    race: str
    deal: int
    results: list[Result]
    variant: str | None = None
    cells: int | None = None
    knocked_out: list[str] = []
    champions: list[str] = []
    """Of the knockout that this race decided."""

    @property
    def teams(self) -> list[TeamLine]:
        return teams_in(self.results)


def teams_in(results: list[Result]) -> list[TeamLine]:
    """Returns a race's team table, which the excused have no part in."""
    return score_teams([result for result in results if not result.excused])


def judge_stored(results: list[Result], *, cut_short: bool) -> None:
    """Judges results that were stored in format 1, which had no statuses."""
    if any(result.status is None for result in results):
        judge(results, cut_short=cut_short)
        results.sort(key=lambda result: (result.place, result.excused))
