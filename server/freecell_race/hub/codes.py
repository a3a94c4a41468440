"""Room codes: short enough to say aloud."""

import re
import secrets

from ..race.refusal import Refusal

# No vowels, so no words; and nothing that is mistaken for something else.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """The code that someone meant, in any case and with spaces or hyphens."""
    code = re.sub(r"[\s-]", "", typed).upper()
    if len(code) != _LENGTH or not set(code) <= set(_ALPHABET):
        raise no_such_room()
    return code


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code. It may have expired.")


def dead_watch_link() -> Refusal:
    return Refusal("no_such_room", "This watch link has been revoked, or its room has expired.")


def private_room() -> Refusal:
    return Refusal("private_room", "That is someone's daily deal, private until the day is over.")
