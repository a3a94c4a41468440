"""The system's limit on open files, of which each connection takes one."""

import logging
import math
import sys
import time
from contextlib import suppress

WANTED = 65_536
_MOST_ON_MACOS = 10_240
"""macOS may refuse more, whatever its hard limit says."""
_SPARE = 16
_WARN_EVERY_SECONDS = 60

ADVICE = "Raise it with 'ulimit -n', systemd's LimitNOFILE or Docker's --ulimit nofile."

log = logging.getLogger(__name__)

_warned_at = -math.inf

if sys.platform == "win32":

    def limit() -> int:
        return sys.maxsize

    def raise_limit() -> None:
        pass

else:
    import resource

    def limit() -> int:
        return _as_number(resource.getrlimit(resource.RLIMIT_NOFILE)[0])

    def raise_limit() -> None:
        """Takes what the system allows, for this process and those that it starts."""
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        for wanted in _MOST_ON_MACOS, WANTED:
            soft = max(limit(), min(wanted, _as_number(hard)))
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))

    def _as_number(given: int) -> int:
        return sys.maxsize if given == resource.RLIM_INFINITY else given


def warn_if_running_out(descriptor: int) -> None:
    """Logs that a new connection is among the last, since the event loop drops the rest silently.

    The system gives out the lowest free descriptor, so its number counts the open files.
    """
    global _warned_at
    if descriptor >= limit() - _SPARE and time.monotonic() > _warned_at + _WARN_EVERY_SECONDS:
        _warned_at = time.monotonic()
        log.error("New connections are dropped at the limit of %d open files. %s", limit(), ADVICE)
