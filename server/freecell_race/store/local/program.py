"""Finding a `redis-server`, or fetching conda-forge's."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO

import platformdirs

from ..redis.node import OLDEST_REDIS
from ..store import UnusableRedis

WAYS_OUT = (
    "Install Redis 7 or newer ('brew install redis', 'sudo apt install redis-server'), "
    "name a running one with --redis URL, or use the Docker image."
)


def find_redis(report: Callable[[str], None]) -> Path:
    return present_redis() or fetched_redis(report)


def present_redis() -> Path | None:
    """Finds a Redis that is installed, or that was fetched before."""
    for name in ("redis-server", "valkey-server"):
        if (found := shutil.which(name)) and _is_usable(Path(found)):
            return Path(found)
    return _fetched_before()


def _fetched_before() -> Path | None:
    _, program, complete = _in_cache()
    return program if complete.exists() and _is_usable(program) else None


def _in_cache() -> tuple[Path, Path, Path]:
    cache = platformdirs.user_cache_path("freecell-race")
    return cache, cache / "redis" / "bin" / "redis-server", cache / "redis" / "complete"


def _is_usable(program: Path) -> bool:
    try:
        output = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    version = re.search(r"v=(\d+)", output)
    return version is not None and int(version[1]) >= OLDEST_REDIS


def fetched_redis(report: Callable[[str], None]) -> Path:
    import fcntl  # Absent on Windows, where --redis must still work.

    cache, program, complete = _in_cache()
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "fetch.lock").open("ab") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # Servers that start together share the cache.
            if not _fetched_before():
                report(f"Fetching Redis from conda-forge into {cache} (only the first time)...")
                shutil.rmtree(complete.parent, ignore_errors=True)
                _fetch(cache, complete.parent, lock)
                complete.touch()
    except OSError as error:
        raise UnusableRedis(f"Redis could not be fetched ({error}). {WAYS_OUT}") from None
    return program


def _fetch(cache: Path, folder: Path, lock: IO[bytes]) -> None:
    fetch = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("fetch.py"), cache, folder],
        stdout=subprocess.PIPE,
        text=True,
        pass_fds=[lock.fileno()],  # A fetch that outlives a killed server still holds the lock.
    )
    if fetch.returncode:
        raise OSError(fetch.stdout.strip() or f"status {fetch.returncode}")
