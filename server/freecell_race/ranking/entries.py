"""What the ledger holds. It has no names and no room codes, so it never needs rewriting."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Self, TypeAlias

from msgspec import Struct

from ..games import GameName, GameType, game_for
from ..race.race import Counts
from ..race.record import RaceSummary
from ..race.statuses import Status, judge
from ..race.steps import Outcome


class Placing(Struct, omit_defaults=True):
    player: str
    place: int
    """Among people."""
    outcome: Outcome
    home: int
    moves: int
    time_ms: int | None
    too_fast: bool = False
    excused: bool = False
    forfeited: bool = False
    status: Status | None = None
    late: bool = False
    bots_ahead: int = 0
    progress: int | None = None
    overlapping: bool = False
    """They were in another rated race at the same time."""

    @property
    def is_clean(self) -> bool:
        """Whether nothing casts doubt on the result, so that it can win a rating."""
        return not (self.too_fast or self.late or self.forfeited)


class Raced(Struct, tag="race", omit_defaults=True):
    id: str
    at: int
    day: date
    """When it ended, in the time zone of that moment; for a daily deal, the deal's own day."""
    variant: GameName
    cells: int
    deal: int
    counts: Counts
    cut_short: bool
    time_limit: int
    placings: list[Placing]
    bots: int = 0
    """Those that had a place, ghosts included. Format 1 did not count them."""
    for_streak: bool = False
    has_ceilings: bool = False
    """Whether a rating's gain depends on who was beaten. Earlier entries keep their old effect."""

    def __post_init__(self) -> None:
        judge(self.placings, cut_short=self.cut_short)

    @classmethod
    def of(cls, race: RaceSummary, day: date) -> Self:
        people = [result for result in race.results if not result.bot]
        bots = [result for result in race.results if result.bot and not result.excused]
        placings = [
            Placing(
                player=each.player,
                place=each.place,
                outcome=each.outcome,
                home=each.home,
                moves=each.moves,
                time_ms=each.time_ms,
                too_fast=each.too_fast,
                excused=each.excused,
                forfeited=each.forfeited,
                status=each.status,
                late=each.late,
                bots_ahead=sum(bot.place < each.place for bot in bots),
                progress=each.progress,
            )
            for each in people
        ]
        return cls(
            id=race.id,
            at=race.ended_at,
            day=race.day or day,
            variant=race.settings.variant,
            cells=race.settings.game.cells,
            deal=race.deal,
            counts=race.counts,
            cut_short=race.cut_short,
            time_limit=race.settings.time_limit,
            placings=placings,
            bots=len(bots),
            for_streak=race.for_streak,
            has_ceilings=True,
        )

    @property
    def game(self) -> GameType:
        return game_for(self.variant, self.cells)

    def placing(self, player: str) -> Placing:
        return next(each for each in self.placings if each.player == player)


class Voided(Struct, tag="void"):
    race: str
    at: int


class Unvoided(Struct, tag="unvoid"):
    race: str
    at: int


class Unbanned(Struct, tag="unban"):
    player: str
    at: int


class Banned(Struct, tag="ban"):
    player: str
    at: int


class Deleted(Struct, tag="deletion"):
    player: str


Correction: TypeAlias = Voided | Unvoided | Unbanned
"""Changes what earlier entries meant, so it takes a revision or a replay."""

Entry: TypeAlias = Raced | Banned | Deleted | Correction


@dataclass
class Hindsight:
    """The corrections that a replay knows of before it begins."""

    voided: set[str] = field(default_factory=set)
    unbanned_at: dict[str, int] = field(default_factory=dict)

    def learn(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Voided):
                self.voided.add(entry.race)
            elif isinstance(entry, Unvoided):
                self.voided.discard(entry.race)
            elif isinstance(entry, Unbanned):
                self.unbanned_at[entry.player] = entry.at

    def lifts(self, ban: Banned) -> bool:
        return ban.at <= self.unbanned_at.get(ban.player, -1)
