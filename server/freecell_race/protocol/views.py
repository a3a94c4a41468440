"""A room and its race as clients see them. Times are milliseconds, by the server's clock."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct, field

from ..engine import Board, Card, Pile
from ..race.room import Person, Phase, Race, Racer, Room
from ..race.settings import Counts, Settings
from ..race.steps import Action, Outcome, Step, cards_home


class PlayerView(Struct):
    id: str
    name: str
    ready: bool
    present: bool


class RoomView(Struct):
    code: str
    phase: Phase
    host: str
    players: list[PlayerView]
    settings: Settings
    counts: Counts
    """Where a race with these settings counts."""
    starts_at: int | None
    """When the countdown ends, or ended."""
    ends_at: int | None
    """When the race's clock runs out. The first finish brings it forward."""

    @classmethod
    def of(cls, room: Room) -> Self:
        return cls(
            code=room.code,
            phase=room.phase,
            host=room.host,
            players=[
                PlayerView(player.id, player.name, player.ready, room.is_present(player.id))
                for player in room.players
            ],
            settings=room.settings,
            counts=room.settings.counts,
            starts_at=room.race.starts_at if room.race else None,
            ends_at=room.race.ends_at if room.race else None,
        )


class BoardView(Struct):
    """Cards that are in neither a column nor a cell are home."""

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]

    @classmethod
    def of(cls, board: Board) -> "BoardView":
        return BoardView(board.columns, board.cells)


class RaceView(Struct):
    id: str
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    starts_at: int
    ends_at: int
    settings: Settings
    deal: int | None
    """A drawn deal's number is null until the race has ended."""
    entrants: list[Person]
    """Those who started, whether or not they still have a seat."""

    @classmethod
    def of(cls, race: Race, *, ended: bool) -> Self:
        opening = race.opening
        return cls(
            id=race.id,
            columns=opening.columns,
            cells=opening.cells,
            starts_at=race.starts_at,
            ends_at=race.ends_at,
            settings=race.settings,
            deal=race.deal if ended else race.settings.deal,
            entrants=[Person(racer.id, racer.name) for racer in race.racers],
        )


class RacerView(Struct, omit_defaults=True):
    player: str
    home: int
    outcome: Outcome | None = None
    """Left out until this racer is done."""
    time_ms: int | None = None

    @classmethod
    def of(cls, racer: Racer, steps: Sequence[Step]) -> Self:
        outcome = racer.ending.outcome if racer.ending else None
        return cls(racer.id, cards_home(steps), outcome, racer.finish_time)


class StepView(Struct, gc=False):
    """A stored action. `from`, `to` and `count` are null in an undo or a restart."""

    player: str
    n: int
    type: Literal["move", "undo", "restart"]
    source: Pile | None = field(name="from")
    target: Pile | None = field(name="to")
    count: int | None
    at: int
    """Milliseconds since the start."""

    @classmethod
    def of(cls, step: Step) -> Self:
        did = step.action
        return cls(step.player, step.n, did.type, did.source, did.target, did.count, step.at)

    @property
    def action(self) -> Action:
        return Action(self.type, self.source, self.target, self.count)


class You(Struct):
    n: int
    moves: list[StepView]
    board: BoardView | None
    """Null while you have a seat but no race."""
