"""A room's state, as Redis keeps it. Times are milliseconds since 1970, by Redis's clock."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ..engine import Board, Game, deal
from .settings import Settings
from .steps import Outcome

Phase: TypeAlias = Literal["lobby", "countdown", "racing", "results"]


class Person(Struct, frozen=True):
    id: str
    name: str


class Player(Struct):
    """Someone with a seat."""

    id: str
    name: str
    """Numbered where another player's looks the same."""
    ready: bool = False
    connection: str | None = None
    """The one connection that may move for this player."""


class Presence(Struct):
    connections: list[str] = []
    left_at: int | None = None
    """When the last connection went."""
    away: bool = False


class Ending(Struct, array_like=True, frozen=True):
    outcome: Outcome
    at: int
    """Milliseconds since the start."""


class Racer(Struct):
    id: str
    name: str
    ending: Ending | None = None

    @property
    def finish_time(self) -> int | None:
        return self.ending.at if self.ending and self.ending.outcome == "finished" else None


class Race(Struct):
    id: str
    deal: int
    settings: Settings
    starts_at: int
    ends_at: int
    racers: list[Racer] = []
    closed: bool = False
    """No move can be stored any more, though the clock has not run out."""

    @property
    def opening(self) -> Board:
        return deal(self.deal, self.settings.rules)

    def new_game(self) -> Game:
        return Game(self.opening, autoplay=self.settings.autoplay)

    def racer(self, player: str | None) -> Racer | None:
        return next((racer for racer in self.racers if racer.id == player), None)

    def is_over(self, now: int) -> bool:
        return self.closed or now >= self.ends_at


class Result(Struct):
    player: str
    name: str
    place: int
    outcome: Outcome
    home: int
    moves: int
    undos: int
    time_ms: int | None
    too_fast: bool = False
    """Finished faster than a person can play."""


class Finish(Struct):
    """How a race ended."""

    race: str
    deal: int
    results: list[Result]


class Room(Struct):
    code: str
    settings: Settings
    owner: str
    """Who is host whenever they are here."""
    host: str
    phase: Phase = "lobby"
    players: list[Player] = []
    presence: dict[str, Presence] = {}
    """Of the players, the host and the owner. Spectators come and go without a commit."""
    race: Race | None = None
    """From the countdown until the room returns to its lobby."""
    latest: Finish | None = None
    deals: list[int] = []
    """The latest deals raced here, which a draw avoids."""

    @property
    def started_race(self) -> Race | None:
        """The race once its cards may be seen."""
        return self.race if self.phase in ("racing", "results") else None

    @property
    def connections(self) -> set[str]:
        held = {player.connection for player in self.players if player.connection}
        return held.union(*(presence.connections for presence in self.presence.values()))

    def player(self, player: str | None) -> Player | None:
        return next((seated for seated in self.players if seated.id == player), None)

    def follows(self, person: str) -> bool:
        """Whether the room keeps track of this person's coming and going."""
        return person in (self.host, self.owner) or self.player(person) is not None

    def is_present(self, person: str) -> bool:
        return person in self.presence and not self.presence[person].away

    def shows_boards_to(self, person: str | None) -> bool:
        """Everyone has the same deal, so a rival's board is the answer sheet."""
        if self.started_race is None:
            return False
        if self.phase == "results":
            return True
        racer = self.started_race.racer(person)
        if self.started_race.settings.boards == "sealed":
            return racer is not None and racer.finish_time is not None
        return racer is None or racer.ending is not None
