"""Bodies and query strings of the HTTP API."""

from datetime import date
from itertools import chain
from operator import attrgetter
from typing import Self

from msgspec import UNSET, Struct

from ..engine import Rules
from ..games import GameName, GameType, game_for
from ..phrases import Params, t
from ..race.challenge_round import ChallengeRound
from ..race.forms.teams import TeamLine
from ..race.race import Counts, Result, teams_in
from ..race.record import RaceRecord
from ..race.refusal import Refusal
from ..race.settings import CellCount, DealNumber, Settings
from ..ranking.earnings import Counted
from .views import ShownIfHidden, StepView

MAX_BODY_BYTES = 65_536


class Problem(Struct, omit_defaults=True):
    code: str
    message: str
    reason: str | None = None
    """Narrows the code down, where it has several causes."""
    key: str | None = None
    """The message's key in locales/, where it has one."""
    params: Params | None = None
    """The values for the key's placeholders."""


class ErrorBody(Struct):
    error: Problem


class RoomCreated(Struct):
    code: str


class RaceReport(Struct):
    id: str
    deal: int
    settings: Settings
    counts: Counts
    counted: Counted
    day: date | None
    starts_at: int
    ended_at: int
    cut_short: bool
    results: list[Result]
    played: list[StepView]
    shown: ShownIfHidden = UNSET
    """The whole deck, which the deal's number gives away in any case."""
    replay_gone: bool = False
    """The server no longer keeps its moves, so `played` is empty."""
    challenge: ChallengeRound | None = None
    teams: list[TeamLine] = []
    for_streak: bool = False

    @classmethod
    def of(cls, race: RaceRecord, counted: Counted) -> Self:
        steps = sorted(chain.from_iterable(race.steps.values()), key=attrgetter("at"))
        game = race.settings.game
        return cls(
            id=race.id,
            deal=race.deal,
            settings=race.settings,
            counts=race.counts,
            counted=counted,
            day=race.day,
            challenge=race.challenge,
            for_streak=race.for_streak,
            starts_at=race.starts_at,
            ended_at=race.ended_at,
            cut_short=race.cut_short,
            results=race.results,
            teams=teams_in(race.results),
            played=list(map(StepView.of, steps)),
            shown=tuple(enumerate(game.deck(race.deal))) if game.hidden else UNSET,
            replay_gone=race.replay_gone,
        )


class ReportQuery(Struct):
    played: bool = True
    """False leaves the steps out, which are nearly all of a large race's report."""
    player: str | None = None
    """Keeps only this racer's steps."""


class RulesQuery(Struct):
    variant: GameName = "freecell"
    cells: CellCount | None = None

    @property
    def game(self) -> GameType:
        return game_for(self.variant, self.cells)

    @property
    def rules(self) -> Rules:
        """The engine's rules, which the text formats and a `board` need."""
        if rules := self.game.rules:
            return rules
        raise Refusal("bad_variant", t("A game with face-down cards cannot be written as text."))


class SoloRun(RulesQuery, forbid_unknown_fields=True):
    deal: DealNumber | None = None
    """None: the server draws one."""
    autoplay: bool = True


class QrText(Struct):
    text: str


class QrCode(Struct):
    svg: str
    """A data: URL, for an <img>."""
