"""Running Redis on a data folder."""

import socket as sockets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from .. import durability
from ..store import UnusableRedis
from .program import WAYS_OUT, find_redis

_MAX_SOCKET_FOLDER = 60
"""A socket's whole path must be under 104 bytes."""
_PREVIOUS_REDIS_SECONDS = 15
_POLL_SECONDS = 0.01
_REPLY_SECONDS = 1

_SETTINGS = {
    **durability.NEEDED,
    "port": "0",
    "unixsocketperm": "600",
    "save": "",
    # Plain commands, which an older Redis or a Valkey can read as well.
    "aof-use-rdb-preamble": "no",
}


@contextmanager
def local_redis(folder: Path, report: Callable[[str], None]) -> Iterator[str]:
    """Run Redis with its files in `folder`, and give its URL. It ends when this process does."""
    if sys.platform == "win32":
        raise UnusableRedis(f"Redis does not run on Windows itself. Use WSL, or: {WAYS_OUT}")
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            ours = stack.enter_context((folder / "server.lock").open("a"))
            if not _lock(ours):
                raise UnusableRedis(
                    f"Another FreeCell Race is using {folder}. Stop it, or choose another "
                    "folder with --data-dir."
                )
            lock = stack.enter_context((folder / "redis.lock").open("a+"))
            _outwait_previous_redis(lock)
            socket = stack.enter_context(_running(find_redis(report), folder.resolve(), lock))
        except OSError as error:
            raise UnusableRedis(f"Cannot keep data in {folder}: {error.strerror}.") from None
        yield _url(socket)


@contextmanager
def redis_of(folder: Path, report: Callable[[str], None]) -> Iterator[str]:
    """The URL of a folder's Redis: that of the server running on it, or else one run meanwhile."""
    try:
        socket = (folder / "redis.lock").read_text()
    except OSError as error:
        if not (folder / "appendonlydir").is_dir():
            raise UnusableRedis(f"{folder} is not a data folder: {error.strerror}.") from None
        socket = ""
    if socket and _answers(socket):
        yield _url(socket)
    else:
        with local_redis(folder, report) as url:
            yield url


def _lock(file: IO[str]) -> bool:
    import fcntl  # Absent on Windows, where --redis must still work.

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _outwait_previous_redis(lock: IO[str]) -> None:
    """A killed server's Redis takes a moment to stop, and needs telling if its keeper died too."""
    give_up = time.monotonic() + _PREVIOUS_REDIS_SECONDS
    while not _lock(lock):
        if time.monotonic() > give_up:
            raise UnusableRedis(f"A Redis that does not stop is still holding {lock.name}.")
        lock.seek(0)
        _tell(lock.read(), b"SHUTDOWN")
        time.sleep(_POLL_SECONDS)


@contextmanager
def _running(program: Path, folder: Path, lock: IO[str]) -> Iterator[str]:
    short = len(tempfile.gettempdir().encode()) <= _MAX_SOCKET_FOLDER
    private = Path(tempfile.mkdtemp(prefix="freecell-race-", dir=None if short else "/tmp"))
    socket = str(private / "redis.sock")
    lock.truncate(0)
    print(socket, end="", file=lock, flush=True)

    settings = {**_SETTINGS, "dir": str(folder), "unixsocket": socket}
    arguments = [word for name, value in settings.items() for word in (f"--{name}", value)]
    keeper = Path(__file__).with_name("keeper.py")
    log_path = folder / "redis.log"
    with (
        log_path.open("w") as log,
        subprocess.Popen(
            [sys.executable, "-I", "-S", keeper, private, program, *arguments],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            pass_fds=[lock.fileno()],
            # Ctrl+C reaches the whole terminal, and the hub needs Redis while it stops.
            start_new_session=True,
        ) as process,
    ):
        while not _answers(socket):
            if process.poll() is not None:
                raise UnusableRedis(f"Redis did not start; {log_path} says why.")
            time.sleep(_POLL_SECONDS)
        yield socket


def _url(socket: str) -> str:
    return f"unix://{quote(socket)}"


def _answers(socket: str) -> bool:
    return _tell(socket, b"PING").startswith(b"+PONG")


def _tell(socket: str, word: bytes) -> bytes:
    """Redis takes a bare word as a command. The reply is empty if nothing is listening."""
    with suppress(OSError), sockets.socket(sockets.AF_UNIX) as redis:
        redis.settimeout(_REPLY_SECONDS)
        redis.connect(socket)
        redis.sendall(word + b"\r\n")
        return redis.recv(64)
    return b""
