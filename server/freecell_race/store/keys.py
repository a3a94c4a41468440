"""The name of every key. The part in braces picks the slot, and a script touches only one slot."""

import re
import secrets
import zlib
from typing import NamedTuple

from ..race.leaderboards import Leaderboard

PARTITIONS = 16

FORMAT = "freecell:format"
LISTED = "freecell:listed"
QUICK_MATCH = "freecell:quick-match"
LEDGER = "freecell:{results}:ledger"
RECORDED = "freecell:{results}:recorded"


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


def channel(code: str) -> str:
    """A room publishes on a channel named like its key."""
    return of_room(code).room


def deadlines(partition: int) -> str:
    return f"{_in(partition)}:deadlines"


def pulse(partition: int) -> str:
    return f"{_in(partition)}:pulse"


def unrecorded(partition: int) -> str:
    return f"{_in(partition)}:unrecorded"


def new_id(code: str) -> str:
    """For a race or a watch link. It starts with its room's partition, so it finds its own key."""
    return f"{partition_of(code):x}{secrets.token_hex(8)}"


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{17}", text) is not None


def partition_of_id(id: str) -> int:
    return int(id[0], 16)


def race(race_id: str) -> str:
    return f"{_in(partition_of_id(race_id))}:race:{race_id}"


def watch(watch_key: str) -> str:
    return f"{_in(partition_of_id(watch_key))}:watch:{watch_key}"


def leaderboard(board: Leaderboard, at: int) -> str:
    rules = f"{board.rules.variant.name}:{board.rules.cells}"
    return f"freecell:{{results}}:board:{board.name}:{rules}:{board.deal or 'any'}:{board.span(at)}"


def player(player_id: str) -> str:
    return f"freecell:player:{player_id}"


def visited(player_id: str) -> str:
    return f"freecell:visited:{player_id}"


def token(digest: str) -> str:
    return f"freecell:token:{digest}"


def hub(hub_id: str) -> str:
    return f"freecell:hub:{hub_id}"


def rate(limit: str, who: str) -> str:
    return f"freecell:rate:{limit}:{who}"


def _in(partition: int) -> str:
    return f"freecell:{{p{partition}}}"
