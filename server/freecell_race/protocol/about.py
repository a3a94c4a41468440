"""What a server says about itself, and about how long it keeps things."""

from msgspec import Struct


class Keeping(Struct):
    """Lengths of time are in seconds."""

    sign_in: int
    """From a device's last visit."""
    guest: int
    """From the last visit of a player who never raced."""
    unplayed_room: int
    played_room: int
    chat_lines: int | None
    """Null if chat is switched off."""
    replay: int | None
    """Null keeps them for good."""
    unplayed_challenge: int
    """From its closing."""
    report: int
    operator_actions: int
    """How many entries the operator's log holds."""
    address: int | None
    """The longest that a rate limit counts by a visitor's address. Null if limits are off."""
    backup: int | None
    """The age at which a scheduled backup goes. Null if there are none."""


class About(Struct):
    name: str
    contact: str | None
    notes: str | None
    """The operator's own words, as HTML that is safe to show."""
    private: bool
    keeping: Keeping
    logs_requests: bool
    webhook_hosts: list[str]
    """Where clubs may post their results."""
