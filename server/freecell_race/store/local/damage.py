"""Telling why a folder's Redis stopped, and mending what a power cut leaves in its files."""

import os
import re
import shlex
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from .keeper import FULL_BYTES

LOG = "redis.log"
FILES = "appendonlydir"
MANIFEST = f"{FILES}/appendonly.aof.manifest"

_CHUNK_BYTES = 2**16
_LOG_TAIL_BYTES = 2000

_NO_ROOM = re.compile("No space left|quota exceeded|File too large|short write", re.IGNORECASE)
_LINE_START = re.compile(r"^\d+:\w .+? [#*.-] ")
"""A process id and a time, which would make the same complaint look new at each start."""
_DAMAGED = re.compile("redis-check-aof|Unexpected end of file|Unknown command")


def why_redis_stopped(folder: Path, program: Path) -> str:
    """Says what went wrong and what to do, from the disk and from the last run's log."""
    try:
        with (folder / LOG).open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - _LOG_TAIL_BYTES))
            said = log.read().decode(errors="replace").rpartition("Redis is starting")[2]
        free = shutil.disk_usage(folder).free
    except OSError as error:
        return f"Cannot read {folder}: {error.strerror}."
    if free < FULL_BYTES or _NO_ROOM.search(said):
        return f"There is no room on the disk for {folder}. Free some space."
    if _DAMAGED.search(said):
        return f"Its append-only file is damaged. {repair_advice(folder, program)}"
    last_line = _LINE_START.sub("", said.strip().rpartition("\n")[2])
    return f"{folder / LOG} ends with: {last_line or 'nothing'}"


def repair_advice(folder: Path, program: Path) -> str:
    copy = shlex.join(["cp", "-R", str(folder / FILES), str(_place_for_copy(folder, FILES))])
    fix = shlex.join([str(checker_of(program)), "--fix", str(folder / MANIFEST)])
    return f"Restore a backup, or keep a copy and drop all after the damage with: {copy} && {fix}"


def checker_of(program: Path) -> Path:
    """Names the `redis-check-aof` that is installed beside a `redis-server`."""
    return program.with_name(program.name.replace("server", "check-aof"))


def zeroed_tail(folder: Path) -> tuple[Path, int] | None:
    """Finds the file that Redis last wrote to, and counts the zeros at its end, if it has any.

    After a power cut a file can be longer than what reached the disk. Redis acknowledged none of
    that, and forgives a file that is cut short, but not one that ends in zeros.
    """
    try:
        names = re.findall(
            r"^file ([\w.]+) ", (folder / MANIFEST).read_text("latin-1"), re.MULTILINE
        )
        path = folder / FILES / names[-1]
        end = size = path.stat().st_size
    except (FileNotFoundError, IndexError):
        return None
    with path.open("rb") as file:
        while end:
            start = file.seek(max(0, end - _CHUNK_BYTES))
            end = start + len(file.read(end - start).rstrip(b"\0"))
            if end > start:
                break
    return (path, size - end) if end < size else None


def cut_zeroed_tail(folder: Path, report: Callable[[str], None]) -> None:
    if not (found := zeroed_tail(folder)):
        return
    path, zeros = found
    copy = _place_for_copy(folder, path.name)
    try:
        shutil.copyfile(path, copy)
    except OSError:
        copy.unlink(missing_ok=True)  # Or each attempt would leave the disk full.
        raise
    os.truncate(path, path.stat().st_size - zeros)
    report(
        f"Cut {zeros:,} zero bytes, such as a power cut leaves, off the end of {path}. "
        f"The file as it was is kept in {copy}."
    )


def _place_for_copy(folder: Path, name: str) -> Path:
    return folder / f"{name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
