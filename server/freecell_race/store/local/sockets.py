"""Finding the socket of the Redis that runs on a data folder, and speaking to it."""

import os
import socket as sockets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

SERVER_LOCK = "server.lock"
"""Held by the process that runs a Redis on the folder. It holds that process's id."""
REDIS_LOCK = "redis.lock"
"""Held by that Redis. It holds the socket's path."""

_REPLY_SECONDS = 1
_REPLY_BYTES = 8192


def socket_of(folder: Path) -> str | None:
    """Finds the socket of the Redis that keeps its files in this very folder, if one is running.

    A copy of a folder names the original's socket, so Redis is asked where its files are.
    """
    with suppress(OSError, UnicodeError):
        socket = (folder / REDIS_LOCK).read_text()
        if _keeps(socket, folder):
            return socket
        # Under systemd the server has a /tmp of its own, which Linux shows here.
        root = f"/proc/{(folder / SERVER_LOCK).read_text()}/root"
        if _keeps(socket, folder, root):
            return root + socket
    return None


def _keeps(socket: str, folder: Path, root: str = "") -> bool:
    reply = tell(root + socket, b"CONFIG GET dir").removesuffix(b"\r\n")
    with suppress(OSError, IndexError):
        return folder.samefile(root + os.fsdecode(reply.split(b"\r\n", 4)[4]))
    return False


def url_of(socket: str) -> str:
    return f"unix://{quote(socket)}"


def answers(socket: str) -> bool:
    return tell(socket, b"PING").startswith(b"+PONG")


def tell(socket: str, words: bytes) -> bytes:
    """Sends bare words, which Redis takes as a command. The reply is empty if nothing listens."""
    with suppress(OSError, ValueError), sockets.socket(sockets.AF_UNIX) as redis:
        redis.settimeout(_REPLY_SECONDS)
        redis.connect(socket)
        redis.sendall(words + b"\r\n")
        return redis.recv(_REPLY_BYTES)
    return b""
