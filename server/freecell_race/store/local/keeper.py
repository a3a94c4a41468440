"""Runs Redis for as long as standard input is open: `keeper.py SOCKET_FOLDER COMMAND...`.

A process of its own, because a server that is killed cannot clean up. Its end of the pipe closes
however it dies. It imports only the standard library, so that it starts at once.
"""

import select
import shutil
import subprocess
import sys

POLL_SECONDS = 0.1
STOP_SECONDS = 10


def keep(command: list[str]) -> int:
    first_run = True
    while True:
        # Redis inherits the data folder's lock, which is then held until it has really gone.
        redis = subprocess.Popen(command, stdin=subprocess.DEVNULL, close_fds=False)
        while redis.poll() is None:
            if select.select([sys.stdin], [], [], POLL_SECONDS)[0]:
                stop(redis)
                return 0
        if first_run and redis.returncode > 0:
            return redis.returncode
        first_run = False


def stop(redis: "subprocess.Popen[bytes]") -> None:
    redis.terminate()
    try:
        redis.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        redis.kill()
        redis.wait()


if __name__ == "__main__":
    try:
        sys.exit(keep(sys.argv[2:]))
    finally:
        shutil.rmtree(sys.argv[1], ignore_errors=True)
