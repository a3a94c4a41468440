"""Running Redis on a data folder."""

import logging
import os
import select
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from ..redis import durability
from ..store import UnusableRedis
from . import damage
from .program import WAYS_OUT, find_redis
from .sockets import REDIS_LOCK, SERVER_LOCK, answers, socket_of, tell, url_of

_MAX_SOCKET_FOLDER = 50
"""A socket's whole path must be under 104 bytes, even by way of /proc."""
_PREVIOUS_REDIS_SECONDS = 15
_POLL_SECONDS = 0.01
_STEADY_SECONDS = 3
"""How long Redis must last to count as recovered. One that cannot write still starts."""

_SETTINGS = {
    **durability.NEEDED,
    "port": "0",
    "unixsocketperm": "600",
    "save": "",
    # Plain commands, which an older Redis or a Valkey can read as well.
    "aof-use-rdb-preamble": "no",
}

log = logging.getLogger(__name__)


@contextmanager
def local_redis(folder: Path, report: Callable[[str], None]) -> Iterator[str]:
    """Run Redis with its files in `folder`, and give its URL. It ends when this process does."""
    if sys.platform == "win32":
        raise UnusableRedis(f"Redis does not run on Windows itself. Use WSL, or: {WAYS_OUT}")
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            ours = stack.enter_context((folder / SERVER_LOCK).open("ab", buffering=0))
            if not _lock(ours):
                raise UnusableRedis(
                    f"Another FreeCell Race is using {folder}. Stop it, or choose another "
                    "folder with --data-dir."
                )
            _note(ours, str(os.getpid()))
            lock = stack.enter_context((folder / REDIS_LOCK).open("ab", buffering=0))
            _outwait_previous_redis(folder, lock)
            damage.cut_zeroed_tail(folder, report)
            socket = stack.enter_context(_running(find_redis(report), folder.resolve(), lock))
        except OSError as error:
            raise UnusableRedis(f"Cannot keep data in {folder}: {error.strerror}.") from None
        yield url_of(socket)


@contextmanager
def redis_of(folder: Path, report: Callable[[str], None]) -> Iterator[str]:
    """The URL of a folder's Redis: that of the server running on it, or else one run meanwhile."""
    try:
        (folder / REDIS_LOCK).stat()
    except OSError as error:
        if not os.access(folder / damage.FILES, os.F_OK):
            raise UnusableRedis(f"{folder} is not a data folder: {error.strerror}.") from None
    if socket := socket_of(folder):
        yield url_of(socket)
    else:
        with local_redis(folder, report) as url:
            yield url


def is_in_use(folder: Path) -> bool:
    """Tells whether a server or a command holds the folder, even if its Redis is down."""
    with suppress(OSError), (folder / SERVER_LOCK).open("rb") as lock:
        return not _lock(lock)
    return False


def _lock(file: IO[bytes]) -> bool:
    import fcntl  # Absent on Windows, where --redis must still work.

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _note(lock: IO[bytes], text: str) -> None:
    lock.truncate(0)
    lock.write(os.fsencode(text))


def _outwait_previous_redis(folder: Path, lock: IO[bytes]) -> None:
    """A killed server's Redis takes a moment to stop, and needs telling if its keeper died too."""
    give_up = time.monotonic() + _PREVIOUS_REDIS_SECONDS
    while not _lock(lock):
        if time.monotonic() > give_up:
            raise UnusableRedis(f"A Redis that does not stop is still holding {lock.name}.")
        if socket := socket_of(folder):
            tell(socket, b"SHUTDOWN")
        time.sleep(_POLL_SECONDS)


@contextmanager
def _running(program: Path, folder: Path, lock: IO[bytes]) -> Iterator[str]:
    short = len(tempfile.gettempdir().encode()) <= _MAX_SOCKET_FOLDER
    private = Path(tempfile.mkdtemp(prefix="freecell-race-", dir=None if short else "/tmp"))
    socket = str(private / "redis.sock")
    _note(lock, socket)

    settings = {**_SETTINGS, "dir": str(folder), "unixsocket": socket}
    arguments = [word for name, value in settings.items() for word in (f"--{name}", value)]
    script = Path(__file__).with_name("keeper.py")
    with (
        (folder / damage.LOG).open("w") as redis_log,
        subprocess.Popen(
            [sys.executable, "-I", "-S", script, folder, private, program, *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=redis_log,
            # Redis 8 will not start in a locale that is not installed.
            env=os.environ | {"LC_ALL": "C"},
            pass_fds=[lock.fileno()],
            # Ctrl+C reaches the whole terminal, and the hub needs Redis while it stops.
            start_new_session=True,
        ) as keeper,
    ):
        assert keeper.stdin
        while not answers(socket):
            if keeper.poll() is not None:
                why = damage.why_redis_stopped(folder, program)
                raise UnusableRedis(f"Redis did not start. {why}")
            time.sleep(_POLL_SECONDS)
        keeper.stdin.write(b"!")
        watcher = threading.Thread(
            target=_log_outages, args=[keeper.stdout, folder, program, socket], daemon=True
        )
        watcher.start()
        try:
            yield socket
        finally:
            keeper.stdin.close()
            watcher.join()


def _log_outages(exits: IO[bytes], folder: Path, program: Path, socket: str) -> None:
    """Logs each new reason for which Redis stops, and its recovery, until the keeper ends."""
    trouble = None
    while True:
        if not select.select([exits], [], [], _STEADY_SECONDS if trouble else None)[0]:
            if answers(socket):
                log.warning("Redis is running again.")
                trouble = None
        elif not (status := exits.readline().strip()):
            return
        else:
            if int(status) < 0:
                why = f"Signal {-int(status)} ended it, as happens when memory runs out."
            else:
                why = damage.why_redis_stopped(folder, program)
            if why != trouble:
                log.error("Redis stopped, and play waits until it can be restarted. %s", why)
            trouble = why
