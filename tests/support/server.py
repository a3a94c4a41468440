"""The real server, as a process."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

COMMAND = [sys.executable, "-m", "freecell_race"]


class Server:
    """`freecell-race serve` on a free port. Started again, it comes back on the same one."""

    def __init__(self, *arguments, command=COMMAND, **popen):
        self.command = [*command, "serve", *map(str, arguments)]
        self.popen = popen
        self.port = 0
        self.process = None
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "stderr")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        log = self.log
        self._folder.cleanup()
        assert "Traceback" not in log, log

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self.popen,
            )
        self.banner = self.process.stdout.readline() + self.process.stdout.readline()
        address = re.search(r"http://\S+:(\d+)", self.banner)
        assert address, self.log
        self.port = int(address[1])
        httpx.get(f"{self.url}/readyz", timeout=60, verify=False).raise_for_status()

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        self._reap()

    def _reap(self):
        self.process.wait(30)
        self.process.stdout.close()
