"""Which leaderboards there are, and what a race earns on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, TypeAlias, get_args

from ..engine import Rules
from .record import RaceSummary

BoardName: TypeAlias = Literal["wins", "time", "moves"]
Period: TypeAlias = Literal["day", "week", "all"]


@dataclass(frozen=True)
class Leaderboard:
    name: BoardName
    rules: Rules
    period: Period = "all"
    deal: int | None = None

    def span(self, at: int) -> str:
        """The name of the day or week that holds the moment `at`."""
        moment = datetime.fromtimestamp(at / 1000, UTC)
        return moment.strftime({"day": "%Y-%m-%d", "week": "%G-W%V", "all": "all"}[self.period])


@dataclass(frozen=True)
class Credit:
    board: Leaderboard
    player: str
    value: int
    """Added to the player's wins; on the other boards, kept if it is their lowest."""


def credits(race: RaceSummary) -> Iterator[Credit]:
    rules, counts = race.settings.rules, race.counts
    deals = {"all": (None, race.deal), "deal": (race.deal,), "none": ()}[counts]
    people = [result for result in race.results if not result.bot]
    for result in people:
        if result.time_ms is None:
            continue
        for period in get_args(Period):
            if counts == "all" and result.place == people[0].place and len(people) > 1:
                yield Credit(Leaderboard("wins", rules, period), result.player, 1)
            for deal in deals:
                yield Credit(Leaderboard("moves", rules, period, deal), result.player, result.moves)
                if not result.too_fast:
                    board = Leaderboard("time", rules, period, deal)
                    yield Credit(board, result.player, result.time_ms)
