"""What players report to the operator."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

ReportKind: TypeAlias = Literal["name", "message", "room", "challenge"]
ReportReason: TypeAlias = Literal["spam", "abuse", "posing", "other"]


class NewReport(Struct):
    """Says where to look. The server takes the evidence itself, so that none can be forged."""

    kind: ReportKind
    reason: ReportReason = "other"
    player: Annotated[str, Meta(max_length=64)] = ""
    """Whose name or message it is."""
    room: Annotated[str, Meta(max_length=64)] = ""
    """The code of the room, or of the message's room."""
    at: int = 0
    """The message's own `at`."""
    challenge: Annotated[str, Meta(max_length=64)] = ""
    """The challenge's id."""


class Evidence(Struct, frozen=True):
    kind: ReportKind
    name: str
    """The player's or the room's, as it was."""
    text: str = ""
    """The message, a club's description or a challenge's title."""
    room: str | None = None
    said_at: int | None = None


class Complaint(Struct):
    """One piece of evidence, with everyone who reported it."""

    evidence: Evidence
    at: int
    """When it was first reported."""
    reasons: dict[str, ReportReason]
    """By reporter. All visitors without a name count as one, whose id is empty."""


class Case(Struct):
    """The reports about one player or one room."""

    about: Literal["player", "room"]
    id: str
    complaints: list[Complaint]


class OwnReport(Struct):
    """A report in the export of the player who made it. What others wrote is left out."""

    kind: ReportKind
    reason: ReportReason
    at: int
