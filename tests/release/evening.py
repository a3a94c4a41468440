"""The evening in format-1/, as recorder.py played it on the first release."""

import gzip
import json
import re
from pathlib import Path

from freecell_race.engine import Move
from freecell_race.protocol.accounts import Credentials
from freecell_race.store import keys

FOLDER = Path(__file__).with_name("format-1")
BACKUP = FOLDER / "evening.backup"


def _read(name):
    data = (FOLDER / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


FACTS, BROWSER, ANSWERS = _read("evening.json"), _read("browser.json"), _read("answers.json.gz")
PLAYERS = {name: Credentials(**each) for name, each in FACTS["players"].items()}
CLUB = FACTS["rooms"]["club"]
LINE = [Move(*move) for move in FACTS["line"]]
"""Wins the race that is under way in the club."""


def load_store(raw):
    """Fills a Redis with plain commands, as if the release had just stopped using it."""
    writers = {
        "string": raw.set,
        "hash": lambda key, fields: raw.hset(key, mapping=fields),
        "list": lambda key, items: raw.rpush(key, *items),
        "set": lambda key, members: raw.sadd(key, *members),
        "zset": lambda key, scores: raw.zadd(key, dict(scores)),
        "stream": lambda key, stream: [raw.xadd(key, fields, id) for id, fields in stream[0]],
    }
    for key, kind, expires_at, value in _read("store.json.gz"):
        writers[kind](key, value)
        if expires_at > 0:
            raw.pexpireat(key, expires_at)


def bring_race_to_today(raw):
    """Moves the clock of the race under way, so that it stopped a moment ago on any date."""
    shift = raw.time()[0] * 1000 - FACTS["now"]
    room = keys.of_room(CLUB)

    def shifted(text):
        return re.sub(r'(?:^|(?<=_at":))\d{13}\b', lambda at: str(int(at[0]) + shift), text)

    for field in "state", "starts_at", "ends_at":
        raw.hset(room.room, field, shifted(raw.hget(room.room, field)))
    raw.hincrby(room.pulse, "at", shift)
    raw.zincrby(room.deadlines, shift, CLUB)
