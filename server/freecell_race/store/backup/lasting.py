"""Which keys a backup holds."""

from .. import keys

HEARTBEATS = keys.hub("")

_LEFT_OUT = (
    HEARTBEATS.encode(),
    b"freecell:rate:",
    keys.TIMEZONE.encode(),
    keys.PACKED.encode(),
    keys.LAST_BACKUP.encode(),
    keys.BACKUP_TURN.encode(),
    keys.CLAIMS.encode(),
    keys.LIVE.encode(),
    keys.OPERATOR_LINKS.encode(),
    keys.OPERATOR_SESSIONS.encode(),
)


def lasts(key: bytes) -> bool:
    """Says whether a backup holds a key. The format is in its header instead.

    The mark of a finished migration is left out, since it may be newer than the records' copies.
    """
    return not key.startswith(_LEFT_OUT) and key != keys.FORMAT.encode()
