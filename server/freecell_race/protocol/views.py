"""A room and its race as clients see them. Times are milliseconds, by the server's clock."""

from datetime import date
from typing import Literal, Self, TypeAlias

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import replace

from ..engine import Board, Card, Move, Pile
from ..games import Auto, GameType, Play, Shown
from ..race.challenge_round import ChallengeRound
from ..race.emblems import emblems_of
from ..race.fixture import Fixture, Stage
from ..race.forms.teams import Team, TeamLine
from ..race.handicaps.handicap import Handicap, game_with
from ..race.modes import Ability, Kind
from ..race.race import Counts, Race, Racer
from ..race.room import Bot, Person, Phase, Player, Room
from ..race.series import Series
from ..race.settings import Settings
from ..race.steps import Action, Outcome, Step
from ..race.visibility import Insight
from ..race.voiding import Voidable, voidable

ShownIfHidden: TypeAlias = Shown | UnsetType
"""Pairs of a card's id and its face. A game whose cards are all face up leaves the field out."""


class PlayerView(Struct):
    id: str
    name: str
    ready: bool
    present: bool
    bot: Bot | None
    emblem: int | None = None
    """From 0. Nobody else in the room has it, and it is theirs again if they leave and return."""
    handicap: Handicap | UnsetType = UNSET
    """For the next race. It is left out if they have none."""
    team: Team | UnsetType = UNSET

    @classmethod
    def of(cls, player: Player, room: Room, emblem: int | None = None) -> Self:
        ready, present = (True, True) if player.bot else (player.ready, room.is_present(player.id))
        handicap = room.handicap_of(player) or UNSET
        team = player.team or UNSET
        return cls(player.id, player.name, ready, present, player.bot, emblem, handicap, team)


class HostView(Struct):
    watch_key: str
    barred: list[Person]
    muted: list[Person] = []


class FixtureView(Struct):
    club: str
    """Its code."""
    stage: Stage
    next_at: int
    """When the next round's countdown is due."""

    @classmethod
    def of(cls, fixture: Fixture) -> Self:
        return cls(fixture.club, fixture.stage, fixture.next_at)


class RoomView(Struct):
    code: str | None
    kind: Kind
    phase: Phase
    host: str | None
    """Null in a quick match."""
    players: list[PlayerView]
    settings: Settings
    counts: Counts
    """Where a race with these settings counts."""
    day: date | None
    """Of a daily deal."""
    starts_at: int | None
    """When the countdown ends, or ended."""
    ends_at: int | None
    """When the race's clock runs out. The first finish brings it forward."""
    cut_short: bool
    """The host has ended the race."""
    series: Series | None
    locked: bool
    muted: list[str]
    latest_voided: bool
    hosting: HostView | None
    """For the host alone."""
    voidable: Voidable = "any"
    """Which of the room's races its host may void, or restore."""
    solitary: bool = False
    """It has one seat, which is its owner's."""
    can: list[Ability] = []
    """What it offers this viewer."""
    challenge: ChallengeRound | None = None
    kept_emblems: dict[str, int] = {}
    """The emblems of those who have left their seats, by player."""
    close: bool = False
    """Whether "Make it close" sets the handicaps."""
    latest_teams: list[TeamLine] = []
    """How the teams did in the latest race."""
    champions: list[str] = []
    """Who has just won a season's final here."""
    finalists: list[str] = []
    """The only people who may sit down, while a season's final is undecided."""
    fixture: FixtureView | None = None
    """In the room of a club's evening."""
    organisers: list[str] = []
    """The room's owner and then its co-hosts, for those who may moderate."""

    @classmethod
    def of(cls, room: Room, insight: Insight = "code") -> Self:
        emblems = emblems_of(room)
        players = [PlayerView.of(each, room, emblem=emblems.pop(each.id)) for each in room.players]
        return cls(
            code=None if insight == "link" else room.code,
            kind=room.kind,
            phase=room.phase,
            host=room.host if room.is_host(room.host) else None,
            players=players,
            settings=room.settings,
            counts=room.counts,
            day=room.daily.day if room.daily else None,
            starts_at=room.race.starts_at if room.race else None,
            ends_at=room.race.ends_at if room.race else None,
            cut_short=room.race is not None and room.race.cut_short,
            series=_shown_series(room),
            locked=room.locked,
            muted=[person for person in room.muted if room.is_muted(person)],
            latest_voided=room.latest is not None and room.latest.race in room.voided,
            hosting=HostView(room.watch_key, room.barred, room.muted_people)
            if insight == "host"
            else None,
            voidable=voidable(room),
            challenge=None if insight == "link" else room.challenge,
            fixture=FixtureView.of(room.fixture) if room.fixture and insight != "link" else None,
            champions=room.final.champions if room.final else [],
            finalists=room.finalists,
            organisers=[room.owner, *room.cohosts] if insight in ("host", "moderator") else [],
            solitary=room.mode.solitary,
            can=room.mode.abilities(insight),
            kept_emblems=emblems,
            close=room.close,
            latest_teams=room.latest.teams if room.latest else [],
        )


def _shown_series(room: Room) -> Series | None:
    series = room.next_series if room.phase == "countdown" else room.series
    return series if series and series.rounds else None  # It has none once all are voided.


class MoveView(Struct):
    source: Pile = field(name="from")
    target: Pile = field(name="to")
    count: int = 1
    auto: bool | UnsetType = UNSET
    """True for a move that autoplay makes, in a game where the client sends those."""

    @classmethod
    def of(cls, move: Move) -> Self:
        return cls(move.source, move.target, move.count, isinstance(move, Auto) or UNSET)

    @property
    def move(self) -> Move:
        return (Auto if self.auto is True else Move)(self.source, self.target, self.count)


class Entrant(Struct):
    id: str
    name: str
    bot: bool
    handicap: Handicap | UnsetType = UNSET
    """Any extra cells are empty at the start, and come after the race's `cells`."""
    wait_ms: int | UnsetType = UNSET
    """How long after the start their cards come, if others have a head start."""
    team: Team | UnsetType = UNSET

    @classmethod
    def of(cls, racer: Racer, race: Race) -> Self:
        handicap = race.handicaps.get(racer.id, UNSET)
        wait_ms, team = racer.wait_ms or UNSET, racer.team or UNSET
        return cls(racer.id, racer.name, racer.bot, handicap, wait_ms, team)


class BoardView(Struct):
    """Cards that are in neither a column nor a cell are home."""

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]

    @classmethod
    def of(cls, board: Board) -> "BoardView":
        return BoardView(board.columns, board.cells)

    @classmethod
    def of_play(cls, play: Play) -> "BoardView":
        """Is empty for a game with face-down cards, whose faces travel only as `shown`."""
        return cls.of(play.game.board) if play.game else BoardView((), ())


class RaceView(Struct):
    id: str
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    starts_at: int
    ends_at: int
    settings: Settings
    deal: int | None
    """A drawn deal's number is null until the race has ended."""
    entrants: list[Entrant]
    """Those who started, whether or not they still have a seat."""
    shown: ShownIfHidden = UNSET
    """The opening's face-up cards, in place of `columns` and `cells`."""
    withheld: bool = False
    """It has no cards for you yet, since others have a head start."""

    @classmethod
    def of(cls, race: Race, *, with_deal: bool) -> Self:
        play = race.new_game()
        opening = BoardView.of_play(play)
        return cls(
            id=race.id,
            columns=opening.columns,
            cells=opening.cells,
            starts_at=race.starts_at,
            ends_at=race.ends_at,
            settings=race.settings,
            deal=race.deal if with_deal else None,
            entrants=[Entrant.of(racer, race) for racer in race.racers],
            shown=play.seen if race.settings.game.hidden else UNSET,
        )

    def face_down(self) -> Self:
        shown: ShownIfHidden = UNSET if self.shown is UNSET else ()
        return replace(self, columns=(), cells=(), shown=shown, withheld=True)

    def game_of(self, player: str | None) -> GameType:
        """Returns the game that a racer plays, with any extra cells."""
        handicap = next((each.handicap for each in self.entrants if each.id == player), None)
        return game_with(self.settings.game, handicap or None)


class RacerView(Struct, omit_defaults=True):
    player: str
    home: int
    outcome: Outcome | None = None
    """Left out until this racer is done."""
    time_ms: int | None = None
    hints: int = 0
    absent: bool = False
    """Away since before the cards were shown, so the race does not wait for them."""
    removed: bool = False
    """The host put them out. Their `outcome` is `resigned`."""
    progress: int | None = None
    """Under protocol 2: from 0 at the deal to 100 at the win."""
    forfeited: bool = False
    """As host, they removed a rival who was ahead. It is told once they are done."""
    held: bool = False
    """Others have a head start, and this racer's cards are still to come."""

    @classmethod
    def of(
        cls, racer: Racer, home: int, progress: int | None = None, *, forfeited: bool = False
    ) -> Self:
        return cls(
            player=racer.id,
            home=home,
            outcome=racer.ending.outcome if racer.ending else None,
            time_ms=racer.finish_time,
            hints=racer.hints,
            absent=racer.absent,
            removed=racer.removed_by is not None,
            progress=progress,
            forfeited=forfeited,
            held=racer.held,
        )


class StepView(Struct, gc=False, omit_defaults=True):
    """A stored action. `from`, `to` and `count` are null in an undo or a restart."""

    player: str
    n: int
    type: Literal["move", "undo", "restart"]
    source: Pile | None = field(name="from")
    target: Pile | None = field(name="to")
    count: int | None
    at: int
    """Milliseconds since the start."""
    auto: bool = False
    """A move that autoplay made. It is not counted, and is undone with the move before it."""

    @classmethod
    def of(cls, step: Step) -> Self:
        return cls.of_action(step.player, step.n, step.action, step.at)

    @classmethod
    def of_action(cls, player: str, n: int, did: Action, at: int) -> Self:
        if did.type == "auto":
            return cls(player, n, "move", did.source, did.target, did.count, at, auto=True)
        return cls(player, n, did.type, did.source, did.target, did.count, at)

    @property
    def action(self) -> Action:
        return Action("auto" if self.auto else self.type, self.source, self.target, self.count)


class You(Struct):
    n: int
    moves: list[StepView]
    board: BoardView | None
    """Null while you have a seat but no race, or no cards yet."""
    player: str | UnsetType = UNSET
    """Your id among the entrants, if you have a handicap there."""
