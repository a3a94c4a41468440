"""`freecell-race doctor`, in this process, on machines that are well and ill."""

import re
import shutil
import socket
import threading
from types import SimpleNamespace

import msgspec
import pytest
import redis
from click.testing import CliRunner

from freecell_race.cli.doctor import doctor
from freecell_race.store import keys
from freecell_race.store.backup_log import LastBackup, SavedBackup
from freecell_race.store.local import local_redis
from freecell_race.store.redis.node import Node
from freecell_race.web.runtime import open_files
from tests.support import redises

AOF = "appendonlydir/appendonly.aof.1.incr.aof"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def examine(folder):
    def run(*arguments, status):
        given = ["--data-dir", folder, "--port", 0, *arguments]
        result = CliRunner().invoke(doctor, list(map(str, given)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def store(folder):
    with local_redis(folder, print) as url, redis.Redis.from_url(url) as client:
        yield client


def test_a_new_machine_has_no_problem_and_is_left_as_it_was(examine, folder):
    said = examine(status=0)
    assert "will be made at the first start" in said
    assert "--backup-dir" in said
    assert not folder.exists()


def test_a_running_server_is_found_at_both_its_addresses(examine, server, redis_url):
    given = ["--redis", redis_url, "--port", server.port, "--public-url"]
    said = examine(*given, server.url, status=0)
    assert said.count(f"The server at {server.url}/ is ready") == 2
    assert "plain http" in said
    assert "take any prefix off" in examine(*given, f"{server.url}/freecell", status=1)


def test_another_program_on_the_port_and_a_dead_public_address_are_problems(examine):
    with socket.create_server(("127.0.0.1", 0)) as other, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        threading.Thread(target=lambda: other.accept()[0].close(), daemon=True).start()
        url = f"https://127.0.0.1:{dead.getsockname()[1]}"
        said = examine("--port", other.getsockname()[1], "--public-url", url, status=1)
    assert "Another program has port" in said
    assert "cannot be reached from here" in said


@pytest.mark.parametrize(
    ("tail", "status", "words"),
    [(b"", 0, "are sound"), (bytes(99), 0, "ends in zeros"), (b"junk\r\n", 1, "--fix")],
    ids=["sound", "zeroed", "damaged"],
)
def test_a_stopped_servers_files_are_checked_and_not_changed(examine, folder, tail, status, words):
    with local_redis(folder, print) as url, redis.Redis.from_url(url) as store:
        store.set("room", "open")
    (folder / AOF).write_bytes(before := (folder / AOF).read_bytes() + tail)
    assert words in examine(status=status)
    assert (folder / AOF).read_bytes() == before


def test_a_folder_that_is_a_file_or_open_to_others_is_reported(examine, folder):
    folder.touch()
    assert "is not a folder" in examine(status=1)
    folder.unlink()
    folder.mkdir()
    folder.chmod(0o755)
    assert "chmod 700" in examine(status=0)


@pytest.mark.parametrize(("free", "status"), [(10**8, 0), (1000, 1)])
def test_a_disk_with_little_room_is_reported(examine, monkeypatch, free, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert "Its disk has only" in examine(status=status)


def test_low_limits_are_warned_of(examine, monkeypatch):
    monkeypatch.setattr(open_files, "limit", lambda: 256)
    monkeypatch.setattr(open_files, "raise_limit", lambda: None)
    said = examine("--no-rate-limits", status=0)
    assert "LimitNOFILE" in said
    assert "Rate limits are off" in said


def test_a_redis_that_forgets_is_full_hides_or_is_away_is_reported(examine, tmp_path):
    with redises.single(tmp_path, "installed", "maxmemory 1", password=redises.PASSWORD) as set_up:
        said = examine("--redis", set_up.url, status=1)
        assert "Set appendfsync always (now everysec), appendonly yes (now no)." in said
        assert "Raise its maxmemory" in said
        set_up.nodes[0].ask("ACL", "SETUSER", "default", "-@dangerous")
        assert "hides its settings" in examine("--redis", set_up.url, status=0)
    said = examine("--redis", set_up.url, status=1)
    assert "Cannot use Redis" in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    ("share", "status", "words"),
    [
        (0.5, 0, "It uses 50.0 MB"),
        (0.85, 0, "From 90% new rooms"),
        (0.95, 1, "New rooms are refused"),
    ],
)
def test_memory_is_held_to_the_budget(examine, store, monkeypatch, share, status, words):
    ask = Node.ask

    async def with_steady_memory(node, *command):
        answer = await ask(node, *command)
        used = b"used_memory:%d" % (share * 10**8)
        return re.sub(rb"used_memory:\d+", used, answer) if command[0] == "INFO" else answer

    monkeypatch.setattr(Node, "ask", with_steady_memory)
    said = examine("--memory-budget", "100MB", status=status)
    assert "out of 100.0 MB" in said
    assert words in said


def test_data_from_a_newer_release_is_a_problem(examine, store):
    store.set(keys.FORMAT, 999)
    assert "Upgrade FreeCell Race" in examine(status=1)


@pytest.mark.parametrize(
    ("hours_ago", "failure", "status", "words"),
    [(1, None, 0, "own disk"), (30, None, 1, "overdue"), (0, "No room.", 1, "No room.")],
)
def test_the_last_backup_is_shown(examine, store, tmp_path, hours_ago, failure, status, words):
    at = (store.time()[0] - hours_ago * 3600) * 1000
    last = LastBackup(at, failure, SavedBackup(at, "attic", "/backups/last", 2000))
    store.set(keys.LAST_BACKUP, msgspec.json.encode(last))
    said = examine("--backup-dir", tmp_path / "backups", status=status)
    assert words in said
    assert "is /backups/last on attic (2.0 kB)" in said
