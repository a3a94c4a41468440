"""What the operator sees and does. Its sentences are in English."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ..race.room import Person
from .history import RoomCard
from .reports import Case
from .to_client import Chat


class Ban(Struct, tag="ban"):
    player: str


class Unban(Struct, tag="unban"):
    player: str


class RenamePlayer(Struct, tag="rename"):
    player: str
    name: str


class CloseRoom(Struct, tag="close_room"):
    room: str


class RemoveMessage(Struct, tag="remove_message"):
    room: str
    player: str
    at: int


class VoidRace(Struct, tag="void"):
    race: str


class UnvoidRace(Struct, tag="unvoid"):
    race: str


class DeleteRace(Struct, tag="delete_race"):
    race: str


class CloseCase(Struct, tag="close_reports"):
    about: Literal["player", "room"]
    id: str


Action: TypeAlias = (
    Ban
    | Unban
    | RenamePlayer
    | CloseRoom
    | RemoveMessage
    | VoidRace
    | UnvoidRace
    | DeleteRace
    | CloseCase
)


class Order(Struct):
    action: Action


class Deed(Struct, omit_defaults=True):
    """What came of an action."""

    said: str
    player: str | None = None
    room: str | None = None
    race: str | None = None


class LogEntry(Struct):
    at: int
    by: str
    """The command line, or one session of the page."""
    action: str
    deed: Deed


class LogQuery(Struct):
    offset: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


class OperatorLog(Struct):
    entries: list[LogEntry]
    """The latest first."""
    total: int


class PlayerCard(Struct):
    id: str
    name: str
    created_at: int
    banned: bool


class RaceCard(Struct):
    id: str
    ended_at: int
    racers: list[str]
    voided: bool


class LiveRoom(Struct):
    room: RoomCard
    sockets: int


class StorageView(Struct):
    used_bytes: int
    share: float | None
    """Of the memory budget, if there is one."""
    entries: int
    replays: int
    guests: int


class BackupView(Struct):
    scheduled: bool
    saved_at: int | None = None
    path: str | None = None
    bytes: int | None = None
    problem: str | None = None
    """Why the latest attempt failed."""


class Overview(Struct):
    sockets: int
    rooms: int
    busiest: list[LiveRoom]
    storage: StorageView
    backup: BackupView
    sessions: int


class Cases(Struct):
    cases: list[Case]
    """Those with the most reporters first."""
    players: dict[str, PlayerCard]
    """The reported and their reporters, as they are now."""


class CaseCount(Struct):
    waiting: int


class SearchQuery(Struct):
    text: Annotated[str, Meta(max_length=500)]


class Found(Struct):
    players: list[PlayerCard]
    rooms: list[RoomCard]
    races: list[RaceCard]
    more: bool
    """Whether some matches were left out."""


class PlayerFile(Struct):
    player: PlayerCard
    rooms: list[RoomCard]
    races: list[RaceCard]


class RoomFile(Struct):
    room: RoomCard
    owner: str
    people: list[Person]
    chat: list[Chat]
    races: list[RaceCard]
