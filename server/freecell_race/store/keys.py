"""The name of every key. The part in braces picks the slot, and a script touches only one slot."""

import secrets
import zlib
from typing import NamedTuple

from ..race.leaderboards import Leaderboard

PARTITIONS = 16

FORMAT = "freecell:format"
LEDGER = "freecell:{results}:ledger"
RECORDED = "freecell:{results}:recorded"


class RoomKeys(NamedTuple):
    """Every room script takes these, in this order."""

    room: str
    steps: str
    chat: str
    deadlines: str


def partition_of(code: str) -> int:
    return zlib.crc32(code.encode()) % PARTITIONS


def of_room(code: str) -> RoomKeys:
    partition = partition_of(code)
    room = f"{_in(partition)}:room:{code}"
    return RoomKeys(room, f"{room}:steps", f"{room}:chat", deadlines(partition))


def channel(code: str) -> str:
    """A room publishes on a channel named like its key."""
    return of_room(code).room


def deadlines(partition: int) -> str:
    return f"{_in(partition)}:deadlines"


def unrecorded(partition: int) -> str:
    return f"{_in(partition)}:unrecorded"


def new_race_id(code: str) -> str:
    """Starts with its room's partition, so that the id alone finds the race."""
    return f"{partition_of(code):x}{secrets.token_hex(7)}"


def partition_of_race(race_id: str) -> int:
    return int(race_id[0], 16)


def race(race_id: str) -> str:
    return f"{_in(partition_of_race(race_id))}:race:{race_id}"


def leaderboard(board: Leaderboard, at: int) -> str:
    rules = f"{board.rules.variant.name}:{board.rules.cells}"
    return f"freecell:{{results}}:board:{board.name}:{rules}:{board.deal or 'any'}:{board.span(at)}"


def player(player_id: str) -> str:
    return f"freecell:player:{player_id}"


def token(digest: str) -> str:
    return f"freecell:token:{digest}"


def hub(hub_id: str) -> str:
    return f"freecell:hub:{hub_id}"


def rate(limit: str, who: str) -> str:
    return f"freecell:rate:{limit}:{who}"


def _in(partition: int) -> str:
    return f"freecell:{{p{partition}}}"
