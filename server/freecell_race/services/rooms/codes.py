"""Room codes: short enough to say aloud."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from ...phrases import t
from ...race.refusal import Refusal
from ...race.room import Room

# No vowels, so no words; and nothing that is mistaken for something else.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_LENGTH = 6

_CODE = re.compile(
    rf"(?<![A-Z0-9])[{_ALPHABET}](?:[^\w/]{{0,3}}[{_ALPHABET}]){{{_LENGTH - 1}}}(?![A-Z0-9])"
)


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """Finds the code in what someone typed or pasted: alone, among words, or in a room's link.

    It may be in any case or width, with spaces or hyphens. Of two codes it chooses neither.
    """
    link = re.search(r"/[Rr]/([^/?\s]*)", typed)
    text = unicodedata.normalize("NFKC", unquote(link[1] if link else typed)).upper()
    found = _CODE.findall(text) or _CODE.findall(re.sub(r"[\s-]", "", text))
    codes = {re.sub(r"\W", "", code) for code in found}
    if len(codes) != 1:
        raise no_such_room()
    return str(codes.pop())


def no_such_room() -> Refusal:
    return Refusal("no_such_room", t("There is no room with that code. It may have expired."))


def dead_watch_link() -> Refusal:
    return Refusal("no_such_room", t("This watch link has been revoked, or its room has expired."))


def private_room(room: Room) -> Refusal:
    if room.fixture:
        return Refusal(
            "private_room",
            t("This evening has begun without you. You can play it late from the club's page."),
        )
    if room.challenge:
        return Refusal(
            "private_room", t("That is someone's attempt at a challenge, private until it closes.")
        )
    return Refusal(
        "private_room", t("That is someone's daily deal, private until the day is over.")
    )
