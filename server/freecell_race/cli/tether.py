"""Runs a command for as long as standard input is open: `tether.py COMMAND...`.

A process of its own, because a server that is killed cannot clean up, while its end of the pipe
closes however it dies.
"""

import os
import subprocess
import sys
import threading


def _end_with_input(child: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    # Asked politely, cloudflared would linger for half a minute, and it has nothing to save.
    child.kill()


if __name__ == "__main__":
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL) as running:
        threading.Thread(target=_end_with_input, args=[running], daemon=True).start()
