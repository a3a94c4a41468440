"""The first release's code, taken from git and run with this environment's packages."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.support.server import Server

COMMIT = "1a2ab1a"
ROOT = Path(__file__).parents[2]


class Released:
    def __init__(self, folder):
        try:
            archive = subprocess.check_output(
                ["git", "archive", COMMIT, "server", "client", "seeds"], cwd=ROOT
            )
        except (OSError, subprocess.CalledProcessError):
            pytest.skip(f"This copy has no git history with the release, {COMMIT}.")
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        self.package = folder / "server" / "freecell_race"
        self._environment = os.environ | {"PYTHONPATH": str(folder / "server")}
        assert self.python("-c", "import freecell_race as f; print(f.__file__)").stdout.startswith(
            str(folder)
        )

    def hub(self, redis_url):
        return Server("--redis", redis_url, "--no-rate-limits", env=self._environment)

    def python(self, *arguments):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(
            command, env=self._environment, capture_output=True, text=True, timeout=120
        )
