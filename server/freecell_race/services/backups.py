"""Backups on a schedule: one hub makes each, and the oldest files are deleted."""

import asyncio
import logging
import os
import secrets
import socket
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from ..durations import HOUR_MS
from ..store import Store
from ..store.backup_log import LastBackup, SavedBackup

POLL_SECONDS = 30
RETRY_MS = 15 * 60_000
TURN_MS = 20_000
"""Renewed while a backup is being made. If its hub dies, another begins after this long."""

_RENEW_SECONDS = 5
_NAME = "freecell-race-{:%Y%m%d-%H%M%S}Z.backup"
_NAMES = f"freecell-race-{'[0-9]' * 8}-{'[0-9]' * 6}Z.backup"

log = logging.getLogger(__name__)


class _Failed(Exception):
    """The message says why there is no backup."""


def due_at(last: LastBackup | None, hours: int) -> int:
    if last is None:
        return 0
    return last.at + (RETRY_MS if last.problem else hours * HOUR_MS)


class BackupSchedule:
    def __init__(self, store: Store, redis_url: str, folder: Path, hours: int, keep: int) -> None:
        self._store = store
        self._redis_url = redis_url
        self._folder = folder.expanduser().absolute()
        self._hours = hours
        self._keep = keep
        self._name = secrets.token_hex(8)

    async def make_if_due(self) -> None:
        # Asked again with the turn in hand, since another hub may just have finished.
        if not (await self._is_due() and await self._hold_turn() and await self._is_due()):
            return
        backups, now = self._store.backups, await self._store.now()
        try:
            saved = await self._make(now)
        except _Failed as failure:
            if not await self._hold_turn():
                return  # This hub stalled, and the outcome is another's to note.
            log.error("The scheduled backup failed, and will be tried again. %s", failure)
            last = await backups.last()
            await backups.note(LastBackup(now, str(failure), last.saved if last else None))
        else:
            log.info("Saved a backup in %s", saved.path)
            await backups.note(LastBackup(now, None, saved))

    async def _is_due(self) -> bool:
        return due_at(await self._store.backups.last(), self._hours) <= await self._store.now()

    async def _hold_turn(self) -> bool:
        return await self._store.backups.hold_turn(self._name, TURN_MS)

    async def _make(self, now: int) -> SavedBackup:
        file = self._file_of(now)
        try:
            await asyncio.to_thread(self._prepare_folder)
            await self._run_command(file)
            size = await asyncio.to_thread(self._rotate, now)
        except OSError as error:
            raise _Failed(f"Cannot keep backups in {self._folder}: {error.strerror}.") from None
        return SavedBackup(now, socket.gethostname(), str(file), size)

    def _file_of(self, at: int) -> Path:
        return self._folder / _NAME.format(datetime.fromtimestamp(at / 1000, UTC))

    def _prepare_folder(self) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for left_by_a_crash in self._folder.glob(f".{_NAMES}.*.partial"):
            left_by_a_crash.unlink(missing_ok=True)

    async def _run_command(self, file: Path) -> None:
        """Runs `freecell-race backup`, since compressing in the hub would hold up the moves."""
        command = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "freecell_race", "backup", str(file)),
            env=os.environ | {"FREECELL_RACE_REDIS": self._redis_url},
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
            # Ctrl+C reaches the whole terminal, and would be noted as a failure.
            start_new_session=True,
        )
        ending = asyncio.create_task(command.communicate())
        try:
            while not (await asyncio.wait([ending], timeout=_RENEW_SECONDS))[0]:
                if not await self._hold_turn():
                    raise _Failed("Another hub has the turn.")
        finally:
            with suppress(ProcessLookupError):
                command.terminate()
            _, said = await ending
        if command.returncode:
            last_line = said.decode(errors="replace").strip().rpartition("\n")[2]
            raise _Failed(
                last_line.removeprefix("freecell-race: ") or f"Its status was {command.returncode}."
            )

    def _rotate(self, now: int) -> int:
        """Deletes the oldest files that the schedule made, and returns the newest one's size.

        None goes before its time. A server that has lost its store makes a backup at every start,
        and those must not push out the good ones.
        """
        newest = self._file_of(now)
        outlived = self._file_of(max(0, now - self._keep * self._hours * HOUR_MS))
        earlier = sorted(set(self._folder.glob(_NAMES)) - {newest}, reverse=True)
        for file in earlier[self._keep - 1 :]:
            if file <= outlived:
                file.unlink(missing_ok=True)
        return newest.stat().st_size
