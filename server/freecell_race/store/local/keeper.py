"""Runs Redis for as long as standard input is open: `keeper.py DATA SOCKET_FOLDER COMMAND...`.

A process of its own, because a server that is killed cannot clean up. Its end of the pipe closes
however it dies. It imports only the standard library, so that it starts at once.

The server sends one byte when Redis first answers. From then on a Redis that ends is started again,
and its exit status is printed. Redis's own output goes to standard error.
"""

import os
import select
import shutil
import subprocess
import sys
from contextlib import suppress

POLL_SECONDS = 0.1
RETRY_SECONDS = 1
"""Between the starts of a Redis that gave up by itself, as it does on a full disk."""
STOP_SECONDS = 10
FULL_BYTES = 2**20
"""A disk with less than this free counts as full, since Redis gives back its failed write."""


def keep(data: str, command: list[str]) -> int:
    has_answered = False
    while True:
        redis = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            # Redis inherits the data folder's lock, which is then held until it has really gone.
            close_fds=False,
            # With SIGXFSZ ignored, a limit on a file's size is a failed write and not a crash.
            restore_signals=False,
        )
        while (heard := listen(POLL_SECONDS)) or redis.poll() is None:
            if heard == b"":
                stop(redis)
                return 0
            has_answered |= bool(heard)
        if not has_answered:
            return 1
        with suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), b"%d\n" % redis.returncode)
        pause = redis.returncode > 0
        while pause:
            if listen(RETRY_SECONDS) == b"":
                return 0
            pause = shutil.disk_usage(data).free < FULL_BYTES


def listen(seconds: float) -> bytes | None:
    """Waits for the server's next byte. It is empty if the server has gone, and None if silent."""
    return (
        os.read(sys.stdin.fileno(), 1) if select.select([sys.stdin], [], [], seconds)[0] else None
    )


def stop(redis: "subprocess.Popen[bytes]") -> None:
    redis.terminate()
    try:
        redis.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        redis.kill()
        redis.wait()


if __name__ == "__main__":
    try:
        sys.exit(keep(sys.argv[1], sys.argv[3:]))
    finally:
        shutil.rmtree(sys.argv[2], ignore_errors=True)
