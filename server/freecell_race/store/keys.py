"""The name of every key. The part in braces picks the slot, and a script touches only one slot."""

import re
import secrets
import zlib
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple, Self

from ..ranking.boards import Leaderboard

PARTITIONS = 16

PREFIX = "freecell:"
"""Every key starts with it."""
FORMAT = "freecell:format"
ACCESS_SECRET = "freecell:access-secret"
LISTED = "freecell:listed"
QUICK_MATCH = "freecell:quick-match"
TIMEZONE = "freecell:timezone"
DAILY_DEALS = "freecell:daily-deals"
REVOKED = "freecell:revoked"
RENAMINGS = "freecell:renamings"
LAST_BACKUP = "freecell:backups:last"
BACKUP_TURN = "freecell:backups:turn"
PACKED = "freecell:packed"
CLAIMS = "freecell:claim:"
GUESTS = "freecell:guests"
ANY_RACE = "freecell:{p*}:race:"
"""A pattern for the start of every race's key."""
ANY_ROOM = "freecell:{p*}:room:"
LIVE = "freecell:live"
REPORTS = "freecell:reports"
OPERATOR_LOG = "freecell:operator:log"
OPERATOR_LINKS = "freecell:operator:links"
OPERATOR_SESSIONS = "freecell:operator:sessions"
LEDGER = "freecell:{results}:ledger"
RECORDED = "freecell:{results}:recorded"
EDITIONS = "freecell:{results}:editions"
BOOKS = "freecell:{results}:books:"


class RoomKeys(NamedTuple):
    """Every room script takes these, in this order."""

    room: str
    steps: str
    chat: str
    deadlines: str
    history: str
    pulse: str


def partition_of(code: str) -> int:
    return zlib.crc32(code.encode()) % PARTITIONS


@lru_cache(maxsize=4096)
def of_room(code: str) -> RoomKeys:
    partition = partition_of(code)
    room = f"{_in(partition)}:room:{code}"
    return RoomKeys(
        room=room,
        steps=f"{room}:steps",
        chat=f"{room}:chat",
        deadlines=deadlines(partition),
        history=f"{room}:history",
        pulse=pulse(partition),
    )


def club(code: str) -> str:
    return f"{of_room(code).room}:club"


def channel(code: str) -> str:
    """A room publishes on a channel named like its key."""
    return of_room(code).room


def deadlines(partition: int) -> str:
    return f"{_in(partition)}:deadlines"


def pulse(partition: int) -> str:
    return f"{_in(partition)}:pulse"


def unrecorded(partition: int) -> str:
    return f"{_in(partition)}:unrecorded"


def jobs(partition: int) -> tuple[str, str]:
    """When each job is next free, and what its work is."""
    return f"{_in(partition)}:jobs", f"{_in(partition)}:jobs:work"


def claim(work: str) -> str:
    return f"{CLAIMS}{work}"


def claim_in(partition: int, work: str) -> str:
    """Names a claim that shares its slot with a partition's queues."""
    return claim(f"{{p{partition}}}:{work}")


def new_id(code: str) -> str:
    """For a race or a watch link. It starts with its room's partition, so it finds its own key."""
    return f"{partition_of(code):x}{secrets.token_hex(8)}"


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{17}", text) is not None


def partition_of_id(id: str) -> int:
    return int(id[0], 16)


def race(race_id: str) -> str:
    return f"{_in(partition_of_id(race_id))}:race:{race_id}"


class RecordKeys(NamedTuple):
    """Every script about a race's record takes these, in this order."""

    summary: str
    replay: str
    ages: str
    lent: str


def of_record(race_id: str) -> RecordKeys:
    partition = partition_of_id(race_id)
    replay = f"{_in(partition)}:replay:{race_id}"
    return RecordKeys(race(race_id), replay, replay_ages(partition), lent_replays(partition))


def replay_ages(partition: int) -> str:
    return f"{_in(partition)}:replay-ages"


def lent_replays(partition: int) -> str:
    return f"{_in(partition)}:lent-replays"


def new_challenge_id() -> str:
    return new_id(secrets.token_hex(4))


def challenge(id: str) -> str:
    return f"{_in(partition_of_id(id))}:challenge:{id}"


def challenge_rooms(id: str) -> str:
    return f"{challenge(id)}:rooms"


def watch(watch_key: str) -> str:
    return f"{_in(partition_of_id(watch_key))}:watch:{watch_key}"


@dataclass(frozen=True, order=True)
class Edition:
    """The keys of all that one replay of the ledger makes."""

    number: int

    @classmethod
    def of_key(cls, key: bytes) -> Self:
        return cls(int(key.decode().removeprefix(BOOKS).partition(":")[0]))

    @property
    def prefix(self) -> str:
        return f"{BOOKS}{self.number}:"

    @property
    def careers(self) -> str:
        return f"{self.prefix}careers"

    @property
    def counted(self) -> str:
        return f"{self.prefix}counted"

    @property
    def rules(self) -> str:
        return f"{self.prefix}rules"

    def board(self, board: Leaderboard) -> str:
        scope = f"{board.game.id}:{board.deal or 'any'}:{board.span.name}"
        return f"{self.prefix}board:{board.name}:{scope}"

    @staticmethod
    def deal_of(board: str) -> int | None:
        """Reads the deal, if there is one, from a board's key."""
        deal = board.rsplit(":", 2)[1]
        return None if deal == "any" else int(deal)

    def dealt(self, player_id: str) -> str:
        return f"{self.prefix}dealt:{player_id}"

    def placed(self, player_id: str) -> str:
        return f"{self.prefix}placed:{player_id}"

    def chart(self, player_id: str, game_id: str) -> str:
        return f"{self.prefix}chart:{player_id}:{game_id}"

    def rivals(self, player_id: str) -> str:
        return f"{self.prefix}rivals:{player_id}"

    def beaten(self, player_id: str) -> str:
        return f"{self.prefix}beaten:{player_id}"

    def attempts(self, player_id: str) -> str:
        return f"{self.prefix}attempts:{player_id}"


def raced(player_id: str) -> str:
    return f"freecell:{{results}}:raced:{player_id}"


def ghosted(player_id: str) -> str:
    return f"freecell:{{results}}:ghosted:{player_id}"


def player(player_id: str) -> str:
    return f"freecell:player:{player_id}"


def visited(player_id: str) -> str:
    return f"freecell:visited:{player_id}"


def challenges_of(player_id: str) -> str:
    return f"freecell:challenges:{player_id}"


def clubs_of(player_id: str) -> str:
    return f"freecell:clubs:{player_id}"


def named_in(player_id: str) -> str:
    return f"freecell:named-in:{player_id}"


def streak_rooms(player_id: str) -> str:
    return f"freecell:streak-rooms:{player_id}"


def ghost_rooms(player_id: str) -> str:
    return f"freecell:ghost-rooms:{player_id}"


def ghost_races(player_id: str) -> str:
    return f"freecell:ghost-races:{player_id}"


def secret(digest: str) -> str:
    return f"freecell:secret:{digest}"


def signed_out(digest: str) -> str:
    return f"freecell:signed-out:{digest}"


def tickets(code: str) -> str:
    return f"freecell:tickets:{code}"


def attempt(player_id: str, day: date) -> str:
    return f"freecell:attempt:{day}:{player_id}"


def open_attempts(day: date) -> str:
    return f"freecell:open-attempts:{day}"


def hub(hub_id: str) -> str:
    return f"freecell:hub:{hub_id}"


def rate(limit: str, who: str) -> str:
    return f"freecell:rate:{limit}:{who}"


def _in(partition: int) -> str:
    return f"freecell:{{p{partition}}}"
