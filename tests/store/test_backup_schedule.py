"""Backups on a schedule."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

import pytest
import redis
from click.testing import CliRunner

from freecell_race.cli import backup as command
from freecell_race.services.backups import RETRY_MS, BackupSchedule, due_at
from freecell_race.store import Store, keys
from freecell_race.store.backup_log import LastBackup, SavedBackup
from freecell_race.store.local import local_redis
from tests.support.cli import run
from tests.support.races import eventually
from tests.support.server import Server

HOUR_MS = 3_600_000
OLD = [f"freecell-race-2020010{day}-000000Z.backup" for day in (1, 2, 3)]
SAVED = SavedBackup(0, "machine", OLD[-1], 100)


@pytest.fixture
def url(tmp_path):
    with local_redis(tmp_path / "data", print) as running:
        yield running


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "backups").mkdir()
    for name in *OLD, "freecell-race-mine.backup":
        (made / name).touch()
    return made


def names(folder):
    return {file.name for file in folder.iterdir()}


async def test_workers_make_one_backup_between_them_which_restores(url, folder, tmp_path):
    (folder / f".{OLD[0]}.abc.partial").touch()
    async with Store.open(url) as store:
        with Server("--redis", url, "--workers", 2, "--backup-dir", folder, "--backup-keep", 3):
            last = await eventually(store.backups.last)
        await BackupSchedule(store, url, folder, 24, 3).make_if_due()
        assert await store.backups.last() == last

    (new,) = names(folder) - {*OLD, "freecell-race-mine.backup"}
    assert names(folder) == {new, *OLD[1:], "freecell-race-mine.backup"}
    assert (last.problem, last.saved.path) == (None, str(folder / new))
    assert last.saved.bytes == (folder / new).stat().st_size
    assert run("restore", folder / new, "--data-dir", tmp_path / "anew").returncode == 0
    with local_redis(tmp_path / "anew", print) as restored:
        async with Store.open(restored) as store:
            assert await store.backups.last() is None


async def test_a_failure_is_noted_once_and_deletes_nothing(url, folder, caplog):
    before = names(folder)
    async with Store.open(url) as store:
        await store.backups.note(LastBackup(0, None, SAVED))
        hubs = [BackupSchedule(store, url, folder, 24, 1) for _ in range(3)]
        await asyncio.gather(*(hub.make_if_due() for hub in hubs))
        last = await store.backups.last()
    assert (last.problem, last.saved) == ("That Redis holds no FreeCell Race data.", SAVED)
    assert caplog.text.count("The scheduled backup failed") == 1
    assert names(folder) == before


async def test_a_folder_that_cannot_be_made_is_noted(url, folder):
    async with Store.open(url) as store:
        await BackupSchedule(store, url, folder / OLD[0] / "below", 24, 1).make_if_due()
        assert "Cannot keep backups in" in (await store.backups.last()).problem


def test_the_next_is_due_after_the_interval_or_sooner_after_a_failure():
    assert due_at(LastBackup(5, None, SAVED), 6) == 5 + 6 * HOUR_MS
    assert due_at(LastBackup(5, "No room.", SAVED), 6) == 5 + RETRY_MS


def test_a_file_that_reads_back_damaged_is_not_kept(url, folder, monkeypatch):
    with redis.Redis.from_url(url) as store:
        store.set(keys.FORMAT, 1)
    back_up, before = command.back_up, names(folder)

    async def onto_a_bad_disk(database, file, scratch):
        summary = await back_up(database, file, scratch)
        file.truncate(file.tell() - 20)
        return summary

    monkeypatch.setattr(command, "back_up", onto_a_bad_disk)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    result = CliRunner().invoke(command.backup, [str(folder / "new"), "--redis", url])
    assert "was not kept, because it is damaged" in result.output
    assert names(folder) == before


async def test_restarts_on_a_lost_store_push_out_no_backup_before_its_time(url, folder):
    with redis.Redis.from_url(url) as empty:
        empty.set(keys.FORMAT, 1)
    async with Store.open(url) as store:
        now = await store.now()
        recent = {
            f"freecell-race-{datetime.fromtimestamp(at / 1000, UTC):%Y%m%d-%H%M%S}Z.backup"
            for at in (now - 47 * HOUR_MS, now - 23 * HOUR_MS, now - 60_000)
        }
        for name in recent:
            (folder / name).touch()
        await BackupSchedule(store, url, folder, 24, 2).make_if_due()
        new = Path((await store.backups.last()).saved.path).name
    assert names(folder) == {new, *recent, "freecell-race-mine.backup"}
