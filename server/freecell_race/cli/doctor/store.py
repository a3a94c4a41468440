"""Checks of Redis and of its backups."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from rich.filesize import decimal

from ...config import Config
from ...durations import HOUR_MS
from ...services.backups import due_at
from ...services.memory_budget import ADVICE, WARN_AT, pressure_at
from ...store import Store, StoreError, UnusableRedis
from ...store.backup_log import LastBackup
from ...store.local import damage
from ...store.local.process import is_in_use
from ...store.local.program import WAYS_OUT, present_redis
from ...store.local.sockets import socket_of, url_of
from ...store.redis import durability
from ...store.redis.errors import ResponseError
from ...store.redis.node import Node
from ...store.store import open_database
from . import machine
from .findings import Finding, ok, problem, warning

_OVERDUE_MS = HOUR_MS


@dataclass
class RedisReport:
    findings: list[Finding] = field(default_factory=list)
    data_bytes: int = 0
    last_backup: LastBackup | None = None
    now: int | None = None
    """None if Redis could not be asked."""


def examine(url: str | None, folder: Path | None, budget: int | None) -> RedisReport:
    """Asks the Redis at `url`, or else the folder's own. One that is stopped is not started."""
    if folder and not (socket := socket_of(folder)):
        return RedisReport([_stopped(folder)])
    report = RedisReport()
    try:
        asyncio.run(_ask(url or url_of(str(socket)), budget, report))
    except UnusableRedis as error:
        report.findings.append(problem(str(error), ""))
    except StoreError as error:
        advice = "See that it is running, and that --redis names it." if url else "Try again soon."
        report.findings.append(problem(f"Cannot use Redis: {error}", advice))
    return report


def _stopped(folder: Path) -> Finding:
    if not (program := present_redis()):
        return warning("None is installed, so the first start will fetch one.", WAYS_OUT)
    if is_in_use(folder):
        why = damage.why_redis_stopped(folder, program)
        return problem("A server has the folder, but its Redis does not answer.", why)
    return ok(f"It is not running. The server will start {program}.")


async def _ask(url: str, budget: int | None, report: RedisReport) -> None:
    async with open_database(url) as database:
        store = Store(database)
        await store.format()
        async with database.every_master() as masters:
            for master in masters:
                report.findings.append(await _settings(master))
                await _health(master, budget, report)
        report.last_backup, report.now = await store.backups.last(), await store.now()


async def _settings(master: Node) -> Finding:
    lacking = await durability.lacking(master)
    if lacking is None:
        needed = ", ".join(f"{name} {value}" for name, value in durability.NEEDED.items())
        return warning(f"{master.endpoint} hides its settings.", f"Ask its host for {needed}.")
    if lacking:
        found = f"{master.endpoint} can lose moves that it has acknowledged."
        return problem(found, durability.advice(lacking))
    return ok("It answers, and writes each move to disk before acknowledging it.")


async def _health(master: Node, budget: int | None, report: RedisReport) -> None:
    try:
        lines = (await master.ask("INFO")).decode(errors="replace").splitlines()
    except ResponseError:
        advice = "Allow its user +info, to have memory and disk checked."
        report.findings.append(warning(f"{master.endpoint} refuses INFO.", advice))
        return
    info = dict(line.split(":", 1) for line in lines if ":" in line)
    report.data_bytes += int(info["used_memory"])
    report.findings.append(_memory(info, budget))
    if "err" in (info.get("aof_last_write_status"), info.get("aof_last_bgrewrite_status")):
        advice = "Free some space on its disk, and read its log."
        report.findings.append(problem(f"{master.endpoint} could not write its file.", advice))


def _memory(info: dict[str, str], budget: int | None) -> Finding:
    """Judges the memory as a hub does, or by the machine's where a hub has no limit to go by."""
    used = int(info["used_memory"])
    limit = min(filter(None, [budget, int(info.get("maxmemory", 0))]), default=None)
    most = limit or int(info.get("total_system_memory", 0))
    found = f"It uses {decimal(used)} of memory" + (f", out of {decimal(most)}." if most else ".")
    if not most or used < most * WARN_AT:
        return ok(found)
    if not limit:
        return warning(found, "Give the machine more memory, or set --keep-replays.")
    pressure = pressure_at(used / limit)
    return (problem if pressure == "full" else warning)(found, ADVICE[pressure])


def backups(config: Config, redis: RedisReport, data_folder: Path | None) -> Iterator[Finding]:
    if config.backup_dir:
        folder = config.backup_dir.expanduser().absolute()
        yield from _backup_folder(folder, data_folder, redis.data_bytes)
    else:
        yield warning("None is scheduled here.", "Give the server --backup-dir DIR.")
    last = redis.last_backup
    if last is None or redis.now is None:
        return
    if last.problem:
        yield problem(f"The attempt of {_moment(last.at)} failed.", last.problem)
    elif config.backup_dir and redis.now > due_at(last, config.backup_every) + _OVERDUE_MS:
        yield problem("A backup is overdue.", "See that the server has this --backup-dir too.")
    if saved := last.saved:
        yield ok(
            f"The last good one, of {_moment(saved.at)}, is {saved.path} on {saved.machine} "
            f"({decimal(saved.bytes)})."
        )


def _backup_folder(folder: Path, data_folder: Path | None, data_bytes: int) -> Iterator[Finding]:
    if trouble := machine.unwritable(folder, "--backup-dir"):
        yield trouble
        return
    if data_folder and _disk_of(folder) == _disk_of(data_folder):
        yield warning(f"{folder} is on the data's own disk.", "Copy its files elsewhere as well.")
    else:
        yield ok(f"{folder} is writable.")
    yield machine.disk(folder, data_bytes)


def _disk_of(folder: Path) -> int:
    return machine.nearest_existing(folder).stat().st_dev


def _moment(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d at %H:%M} UTC"
