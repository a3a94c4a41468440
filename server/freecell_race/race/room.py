"""A room's state, as Redis keeps it. Times are milliseconds since 1970, by Redis's clock."""

import sys
from typing import Literal, TypeAlias

from msgspec import Struct

from ..solver import StrengthName
from .challenge_round import ChallengeRound
from .daily import Daily
from .fixture import Final, Fixture
from .forms.teams import Team
from .handicaps.handicap import Handicap, longest_head_start
from .modes import MODES, Kind, Mode
from .race import Counts, Finish, Race, judge_stored
from .series import Series
from .settings import Settings
from .visibility import Viewer, may_see

Phase: TypeAlias = Literal["lobby", "countdown", "racing", "results"]

Bot: TypeAlias = StrengthName | Literal["ghost"]

SeatLoss: TypeAlias = Literal["removed", "barred", "expired", "dropped"]
"""Why someone has no seat. A friends' room frees an `expired` one after six hours away, and a quick
match has `dropped` a stranger whose connection failed before the start."""

MAX_LOST_SEATS = 64
NAMELESS = "A spectator"
"""Stands for someone whose name the room was never told."""


class Person(Struct, frozen=True):
    id: str
    name: str


class Player(Struct, omit_defaults=True):
    """Someone with a seat."""

    id: str
    name: str
    """Numbered where another player's looks the same."""
    ready: bool = False
    connection: str | None = None
    """The one connection that may move for this player."""
    bot: Bot | None = None
    awaited: bool = False
    """They joined with `wait_for_me`."""
    claim: str | None = None
    """Names the client that holds the seat, or held it last."""
    handicap: Handicap | None = None
    """As it was given. `Room.handicap_of` says what comes of it."""
    team: Team | None = None


class Presence(Struct, omit_defaults=True):
    connections: list[str] = []
    left_at: int | None = None
    """When the last connection went."""
    away: bool = False


class Room(Struct, omit_defaults=True):
    code: str
    settings: Settings
    owner: str
    """Who is host whenever they are here."""
    host: str
    watch_key: str
    """Lets its holder watch without learning the code."""
    kind: Kind = "friends"
    phase: Phase = "lobby"
    players: list[Player] = []
    presence: dict[str, Presence] = {}
    """Of the players, the host and the owner. Spectators come and go without a commit."""
    race: Race | None = None
    """From the countdown until the room returns to its lobby."""
    latest: Finish | None = None
    series: Series | None = None
    deals: list[int] = []
    """The latest deals raced here, which a draw avoids."""
    hidden_deal: int | None = None
    """The deal of every race here, shown no sooner than a drawn one."""
    ghosts_of: str | None = None
    """The race whose racers are this room's ghosts."""
    daily: Daily | None = None
    locked: bool = False
    barred: list[Person] = []
    muted: list[str] = []
    voided: list[str] = []
    """Races that count in neither this room's tables nor its series."""
    latest_host: str | None = None
    """The stand-in who ran the latest race, for as long as they stay on as host."""
    lost_seats: dict[str, SeatLoss] = {}
    """Why the latest people to lose a seat lost it, until they take another."""
    muted_names: dict[str, str] = {}
    emblems: dict[str, int] = {}
    """By player, also for some who have left. Read it through `emblems_of`."""
    close: bool = False
    """Whether "Make it close" sets the handicaps."""
    paces: dict[str, int] = {}
    """While it does, the milliseconds that each recent player should need for a deal."""
    challenge: ChallengeRound | None = None
    ghost_races: dict[str, str] = {}
    """The race that each ghost's run comes from, where they are not all from `ghosts_of`."""
    cohosts: list[str] = []
    """They run its club with the owner, and are host at once when the owner is away."""
    fixture: Fixture | None = None
    final: Final | None = None

    def __post_init__(self) -> None:
        if latest := self.latest:
            stopped = self.race is not None and self.race.id == latest.race and self.race.cut_short
            judge_stored(latest.results, cut_short=stopped)

    @property
    def started_race(self) -> Race | None:
        """The race once its cards may be seen."""
        return self.race if self.phase in ("racing", "results") else None

    @property
    def is_under_way(self) -> bool:
        return self.phase in ("countdown", "racing")

    @property
    def opens_at(self) -> int | None:
        """When the room's secret deal is due to become public, if it has one."""
        if self.challenge:
            return self.challenge.closes_at
        return self.daily.opens_at if self.daily else None

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def is_deserted(self) -> bool:
        return not any(map(self.is_present, self.presence))

    @property
    def people_present(self) -> int:
        return sum(self.is_present(player.id) for player in self.people)

    @property
    def counts(self) -> Counts:
        """Where the next race will count."""
        if self.daily:
            return "daily"
        if self.challenge_id:
            return "challenge"
        if any(map(self.handicap_of, self.players)):
            return "handicapped"
        if self.settings.hints:
            return "none"
        return "deal" if self.settings.deal or self.hidden_deal else "all"

    @property
    def next_series(self) -> Series | None:
        """The series that the next race will be a round of."""
        if self.series and not self.series.complete:
            return self.series
        if self.settings.knockout:
            return Series(max(1, len(self.players) - 1), knockout=True)
        return Series(self.settings.rounds) if self.settings.rounds > 1 else None

    @property
    def mode(self) -> Mode:
        return MODES[self.kind]

    @property
    def challenge_id(self) -> str | None:
        """An evening's room has it before it has a round."""
        if self.fixture:
            return self.fixture.challenge
        return self.challenge.id if self.challenge else None

    @property
    def is_club(self) -> bool:
        return self.mode.lasting and self.settings.name is not None

    @property
    def played_races(self) -> list[str]:
        """The ended rounds of its series, or else its latest race."""
        return self.series.races if self.series else [self.latest.race] if self.latest else []

    @property
    def connections(self) -> set[str]:
        held = {player.connection for player in self.players if player.connection}
        return held.union(*(presence.connections for presence in self.presence.values()))

    def player(self, player: str | None) -> Player | None:
        return next((seated for seated in self.players if seated.id == player), None)

    def handicap_of(self, player: Player) -> Handicap | None:
        """Returns a seat's handicap in the next race. Nobody is made to wait for a ghost."""
        given = player.handicap
        if self.ghosts_of and player.bot != "ghost":
            given = Handicap(head_start=longest_head_start(each.handicap for each in self.players))
        if not given:
            return None
        return given.within(self.settings.game, hints_for_all=self.settings.hints) or None

    def is_host(self, person: str | None) -> bool:
        return person == self.host and self.mode.hosted

    @property
    def finalists(self) -> list[str]:
        """The only people who may sit down, while a season's final is undecided."""
        return self.final.finalists if self.final and not self.final.champions else []

    def is_organiser(self, person: str) -> bool:
        return person == self.owner or person in self.cohosts

    def is_moderator(self, person: str | None) -> bool:
        """Says whether someone may remove, bar and mute. In an evening, its club's hosts may."""
        if self.fixture:
            return person is not None and self.is_organiser(person)
        return self.is_host(person)

    def shares_secret_with(self, person: str | None) -> bool:
        """Says whether someone may come in while the room's deal is secret."""
        if self.fixture:
            return self.fixture.is_open or self.player(person) is not None
        return person == self.owner

    def admits(self, person: str | None, now: int) -> bool:
        return may_see(Viewer(person), self, now).admitted

    def is_barred(self, person: str | None) -> bool:
        return any(barred.id == person for barred in self.barred)

    def is_muted(self, person: str) -> bool:
        """Says whether a mute is in force. A host can always speak."""
        return person in self.muted and not self.is_host(person)

    @property
    def muted_people(self) -> list[Person]:
        names = self.muted_names | {player.id: player.name for player in self.players}
        return [Person(id, names.get(id, NAMELESS)) for id in self.muted if self.is_muted(id)]

    def why_unseated(self, person: str | None) -> SeatLoss | None:
        if person is None or self.player(person):
            return None
        return "barred" if self.is_barred(person) else self.lost_seats.get(person)

    def follows(self, person: str) -> bool:
        """Whether the room keeps track of this person's coming and going."""
        return person in (self.host, self.owner, *self.cohosts) or self.player(person) is not None

    @property
    def known_people(self) -> set[str]:
        """Those whose name makes a difference to what they are shown. The rest see the same."""
        racers = self.race.racers if self.race else []
        listed = (each.id for group in (self.players, racers, self.barred) for each in group)
        return {self.host, self.owner, *self.cohosts, *self.lost_seats, *listed}

    def connections_of(self, person: str) -> list[str]:
        return self.presence[person].connections if person in self.presence else []

    def is_present(self, person: str) -> bool:
        return person in self.presence and not self.presence[person].away

    def shows_boards_to(self, person: str | None) -> bool:
        """Says whether someone sees boards, once they are admitted."""
        return may_see(Viewer(person), self, now=sys.maxsize).boards
