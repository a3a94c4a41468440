"""What a client may be sent, by the protocol that it declares.

Protocol 1 is the first release's, whose client fails on a value that it does not know. Protocol 2
says that the client ignores such values, so it may be sent anything.
"""

from collections.abc import Mapping

import msgspec

from ..phrases import t
from ..race.commands import Configure
from ..race.refusal import Refusal, technical
from ..race.room import Room
from ..race.settings import Settings
from .first_release import SCHEMAS, knows
from .views import RoomView

PROTOCOL = 2
"""The one that this release's clients declare."""

_ROWS = {"BoardCard", "DayView", "FormView", "Meeting", "RaceLine", "RoomCard", "Run"}
"""A list of these stays true when one is left out, as a list of a race's results would not."""

_FIELDS = msgspec.json.Decoder(dict[str, msgspec.Raw])
_ITEMS = msgspec.json.Decoder(list[msgspec.Raw])


def declared_protocol(query: Mapping[str, str]) -> int:
    """Reads `?protocol=`. A client that is newer than this server gets this server's."""
    declared = query.get("protocol") or "1"
    if not (declared.isascii() and declared.isdigit() and len(declared) < 10 and int(declared)):
        raise Refusal(
            "bad_query", technical(f"The protocol is a whole number from 1, such as {PROTOCOL}.")
        )
    return min(int(declared), PROTOCOL)


def upgrade_needed() -> Refusal:
    return Refusal(
        "upgrade_needed",
        t("This needs a newer client. Reload the page, or upgrade the program that you are using."),
    )


def can_follow(protocol: int, room: Room) -> bool:
    """Says whether a client could decode what this room's socket sends."""
    if protocol > 1:
        return True
    if room.race and room.race.handicaps:  # The seats may have none by now.
        return False
    parts = {
        "RoomView": RoomView.of(room),
        "Settings": room.race and room.race.settings,
        "Finish": room.latest,
    }
    return all(knows(name, msgspec.json.encode(part)) for name, part in parts.items() if part)


def with_unknown_settings(protocol: int, asked: Configure, current: Settings) -> Configure:
    """Keeps the settings that a client cannot know of, and so did not mean to reset."""
    if protocol > 1:
        return asked
    usual, known = Settings(), SCHEMAS["Settings"]["properties"]
    kept = {
        name: value
        for name, value in msgspec.structs.asdict(current).items()
        if name not in known and value != getattr(usual, name)
    }
    return Configure(kept | asked.settings)


def fitted_answer(protocol: int, shape: type, answer: bytes) -> bytes:
    """Leaves out the rows that the client could not decode, and refuses if that is not enough."""
    name = shape.__name__
    if protocol > 1 or name not in SCHEMAS or knows(name, answer):
        return answer
    fields: dict[str, object] = {}
    for field, value in _FIELDS.decode(answer).items():
        row = SCHEMAS[name]["properties"].get(field, {}).get("items", {}).get("$ref")
        fields[field] = (
            [x for x in _ITEMS.decode(value) if knows(row, x)] if row in _ROWS else value
        )
    fitted = msgspec.json.encode(fields)
    if not knows(name, fitted):
        raise upgrade_needed()
    return fitted
