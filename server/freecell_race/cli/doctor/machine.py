"""Checks of folders, disks and the system's limits."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from rich.filesize import decimal

from ...config import Config
from ...store.local import damage
from ...store.local.keeper import FULL_BYTES
from ...store.local.process import is_in_use
from ...store.local.program import present_redis
from ...web.runtime import open_files
from .findings import Finding, ok, problem, warning

_COMFORTABLE_BYTES = 500_000_000
_COMFORTABLE_FILES = 4096


def data_folder(folder: Path) -> Iterator[Finding]:
    if trouble := unwritable(folder, "--data-dir"):
        yield trouble
        return
    if not folder.exists():
        yield ok(f"{folder} will be made at the first start.")
    elif folder.stat().st_mode & 0o077:
        yield warning(f"Other users can look into {folder}.", "Make it private with chmod 700.")
    else:
        yield ok(f"{folder} is writable and private.")
    try:
        size = sum(file.stat().st_size for file in folder.glob(f"{damage.FILES}/*"))
        yield disk(folder, size)
        if size and not is_in_use(folder):
            yield _stored_files(folder)
    except OSError as error:
        yield problem(f"Cannot read {error.filename}: {error.strerror}.", "Check who owns it.")


def unwritable(folder: Path, flag: str) -> Finding | None:
    nearest = nearest_existing(folder)
    if not nearest.is_dir():
        return problem(f"{nearest} is not a folder.", f"Choose another {flag}.")
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        advice = f"Run this as the server's user, change the owner, or choose another {flag}."
        return problem(f"This user cannot write to {nearest}.", advice)
    return None


def nearest_existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))


def disk(folder: Path, data_bytes: int) -> Finding:
    """Checks for room for a second copy of the data, which a rewrite and a backup each need."""
    free = shutil.disk_usage(nearest_existing(folder)).free
    wanted = max(_COMFORTABLE_BYTES, 2 * data_bytes)
    if free >= wanted:
        return ok(f"Its disk has {decimal(free)} free.")
    level = problem if free < max(FULL_BYTES, data_bytes) else warning
    return level(
        f"Its disk has only {decimal(free)} free, for {decimal(data_bytes)} of data.",
        f"Free {decimal(wanted - free)} or more.",
    )


def _stored_files(folder: Path) -> Finding:
    if damage.zeroed_tail(folder):
        return warning(
            "Redis's file ends in zeros, as after a power cut.",
            "Start the server, which keeps a copy and cuts them off.",
        )
    program = present_redis()
    if not (program and damage.checker_of(program).exists()):
        return warning("Redis's files were not checked.", "Install redis-check-aof.")
    command = [damage.checker_of(program), folder / damage.MANIFEST]
    if subprocess.run(command, capture_output=True).returncode:
        return problem(
            "Redis's files are damaged or cut short.", damage.repair_advice(folder, program)
        )
    return ok("Redis's files are sound.")


def limits(workers: int, config: Config) -> Iterator[Finding]:
    open_files.raise_limit()
    files = f"A hub started from here may open {open_files.limit():,} files, one for each socket."
    enough = open_files.limit() >= _COMFORTABLE_FILES
    yield ok(files) if enough else warning(files, open_files.ADVICE)
    if workers > (cores := os.cpu_count() or workers):
        yield warning(f"There are {workers} workers for {cores} cores.", f"Use --workers {cores}.")
    if config.no_rate_limits:
        yield warning("Rate limits are off.", "Leave out --no-rate-limits, except in load tests.")
