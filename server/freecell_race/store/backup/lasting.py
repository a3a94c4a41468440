"""Which keys a backup holds."""

from .. import keys

HEARTBEATS = keys.hub("")

_LEFT_OUT = (HEARTBEATS.encode(), b"freecell:rate:", keys.TIMEZONE.encode())


def lasts(key: bytes) -> bool:
    """All keys do, but heartbeats, rate counters and the time zone. The format is in the header."""
    return not key.startswith(_LEFT_OUT) and key != keys.FORMAT.encode()
