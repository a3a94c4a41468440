"""What can be asked of a room. People's commands are also their messages on the socket."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from ..phrases import t
from ..solver import StrengthName
from .challenge_round import ChallengeRound
from .fixture import Final
from .forms.teams import Team
from .ghosts import Ghost
from .handicaps.handicap import NO_HANDICAP, Handicap
from .refusal import Refusal
from .room import Person, Room
from .series import Round
from .steps import Steps

T = TypeVar("T")


class Join(Struct, tag="join"):
    """Take a seat, or take your seat back from another connection."""

    wait_for_me: bool = False
    """Should the room's owner be away, as a phone is while its link is pasted into a chat."""


class Leave(Struct, tag="leave"):
    """Give up your seat. In a race this resigns."""


class Ready(Struct, tag="ready"):
    ready: bool = True


class Rematch(Struct, tag="rematch"):
    """Return the room to its lobby, and be ready."""


class Resign(Struct, tag="resign"):
    race: str


class AskHint(Struct, tag="hint"):
    """Marks your race as helped. The hint follows as a message of its own."""

    race: str


class AddBot(Struct, tag="add_bot"):
    """For the host; in a quick match, for a player who is alone."""

    strength: StrengthName = "steady"


class SetTeam(Struct, tag="set_team"):
    """Change sides between races. Points already scored stay with the team that they were for."""

    team: Team
    player: str | None = None
    """Left out, it is you. Only the host may move someone else."""


class Start(Struct, tag="start"):
    """Start with whoever is seated."""

    without_absent: bool = False


class Configure(Struct, tag="configure"):
    """Replace the settings; those left out return to their defaults."""

    settings: dict[str, Any]


class Remove(Struct, tag="remove"):
    """Take a player's or a bot's seat away."""

    player: str


class Bar(Struct, tag="bar"):
    """Remove someone, and keep them from joining or speaking."""

    player: str
    barred: bool = True


class Mute(Struct, tag="mute"):
    player: str
    muted: bool = True


class Lock(Struct, tag="lock"):
    """Give no more seats."""

    locked: bool = True


class HandOver(Struct, tag="hand_over"):
    player: str


class EndRace(Struct, tag="end_race"):
    """Call off a countdown, or score the race as it stands."""


class Void(Struct, tag="void"):
    """Strike a race from the room's tables and series. Public leaderboards keep it."""

    race: str
    voided: bool = True
    """False takes a void back."""
    replay: bool = False
    """Reopens a series that has ended, to play the round again. One under way always does."""


class BalanceTeams(Struct, tag="balance_teams"):
    """Make the teams even in size and, by this room's results, in strength."""


class ExtraRound(Struct, tag="extra_round"):
    """Settle a series that ended in a tie by one more round, rather than by time."""


class NewWatchLink(Struct, tag="new_watch_link"):
    """Revoke the watch-only link."""


class SetHandicap(Struct, tag="set_handicap"):
    """Replace a seat's handicap. This turns `make_close` off, and other seats keep theirs."""

    player: str
    handicap: Handicap = NO_HANDICAP


class MakeClose(Struct, tag="make_close"):
    """Have the room set every handicap from its results, after each round. Off clears them."""

    close: bool = True


class Connect(Struct):
    take_seat: bool


class Disconnect(Struct):
    connections: frozenset[str]


class Undelivered(Struct):
    """The cards did not reach these racers through these connections."""

    race: str
    players: frozenset[str]
    connections: frozenset[str]


class Delivered(Struct, frozen=True):
    """The cards reached a racer after all."""

    race: str
    player: str


class Cast(Struct):
    """The runs of a race's bots and ghosts."""

    race: str
    ghosts: list[Ghost]


class Drawn(Struct):
    """The deal that a countdown was waiting for."""

    race: str
    deal: int


class Rename(Struct):
    player: str
    name: str | None
    """None for a player who has been deleted, and so loses their seat."""
    in_the_past: bool
    """In results and tables too, and not only on the seat."""


class Appoint(Struct, tag="appoint"):
    """Make someone a co-host of the room's club, or an ordinary member again."""

    player: str
    cohost: bool


class Relayed(Struct):
    """A host has barred or muted someone, or taken that back, in another room of the same club."""

    order: Bar | Mute
    subject: Person
    by: str


class Bequeath(Struct):
    """Pass the room on, since its owner has been deleted."""

    heir: str


class HoldFinal(Struct):
    """Make the room a knockout between a season's finalists, or with None an open room again."""

    final: Final | None


class Begin(Struct):
    """An evening's hour has come."""

    first_round: ChallengeRound
    deals: list[int]
    at: int


class CallOff(Struct):
    """An evening's plan has been changed or cancelled."""


class Tick(Struct):
    """Nothing but the passing of time."""


PlayerCommand: TypeAlias = Join | Leave | Ready | Rematch | Resign | AskHint | AddBot | SetTeam
HostCommand: TypeAlias = (
    Start
    | Configure
    | Remove
    | Bar
    | Mute
    | Lock
    | HandOver
    | EndRace
    | Void
    | NewWatchLink
    | BalanceTeams
    | SetHandicap
    | MakeClose
    | ExtraRound
)
PersonCommand: TypeAlias = PlayerCommand | HostCommand
HubCommand: TypeAlias = (
    Connect | Disconnect | Undelivered | Delivered | Cast | Drawn | Rename | Tick
)
ClubCommand: TypeAlias = Appoint | Relayed | Bequeath | HoldFinal | Begin | CallOff
Command: TypeAlias = PersonCommand | HubCommand | ClubCommand


@dataclass(frozen=True)
class Actor:
    person: Person
    connection: str
    claim: str | None = None
    """The client's own name for itself, which stays the same when it reconnects."""
    resumes: str | None = None
    """Connecting takes the seat only if its last holder had this claim, or the client's own."""


class Dice(Protocol):
    """A room's only source of chance."""

    def deal(self, room: Room) -> int:
        """A winnable deal under the room's settings, or a `Refusal`. It may be `UNDRAWN`."""

    def new_id(self, code: str) -> str:
        """An unguessable id for something in this room."""


@dataclass(frozen=True)
class Context:
    """All that a decision needs from the world outside."""

    now: int
    dice: Dice
    actor: Actor | None = None
    steps: Steps | None = None
    """Needed only to score a race that is over."""
    history: Sequence[Round] = ()
    """Needed only to void a race, to balance teams, and for `handicapping.needs_history`."""
    downtime: int = 0
    """The milliseconds of outage that the store has ever counted."""
    upgrading: bool = False
    """A hub of an older release is alive, so the store keeps only the fields that it knows."""

    subject: Person | None = None
    """Whom a `Bar` or a `Mute` names, if there is such a player."""

    @property
    def who(self) -> Actor:
        return identified(self.actor)


def identified(actor: T | None) -> T:
    if actor is None:
        raise Refusal("no_identity", t("Choose a name first. Without one you can only watch."))
    return actor
