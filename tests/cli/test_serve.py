import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from freecell_race.store import keys
from freecell_race.store.local import local_redis
from tests.support.cli import one_line, run
from tests.support.server import Server


@pytest.fixture
def refusing_port():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def without_redis(tmp_path):
    """The environment of a machine that has never had a Redis."""
    return {**os.environ, "PATH": "", "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_says_where_to_go_and_where_the_data_is_and_stops_cleanly(tmp_path, stop):
    folder = tmp_path / "Application Support" / ("long" * 30)
    with Server(env={**os.environ, "FREECELL_RACE_DATA_DIR": str(folder)}) as server:
        assert server.url in server.banner
        assert str(folder) in server.banner
        server.process.send_signal(stop)
        assert (server.process.wait(30), server.log) == (0, "")
    assert not os.access((folder / "redis.lock").read_text(), os.F_OK)


def test_a_taken_port_gets_one_line(server, tmp_path):
    line = one_line(run("serve", "--port", server.port, "--data-dir", tmp_path), 1)
    assert f"Port {server.port} is already in use" in line


def test_a_locked_data_folder_gets_one_line(own_server, tmp_path):
    line = one_line(run("serve", "--port", 0, "--data-dir", tmp_path / "data"), 1)
    assert "Another FreeCell Race is using" in line


def test_a_data_folder_that_is_a_file_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    line = one_line(run("serve", "--port", 0, "--data-dir", tmp_path / "file"), 1)
    assert "Cannot keep data in" in line


def test_an_unreachable_redis_gets_one_line_without_its_password(refusing_port):
    url = f"redis://:hunter2@127.0.0.1:{refusing_port}"
    line = one_line(run("serve", "--port", 0, "--redis", url), 1)
    assert "Cannot use Redis" in line
    assert "hunter2" not in line


def test_something_that_is_no_redis_address_gets_one_line():
    assert "redis://" in one_line(run("serve", "--port", 0, "--redis", "somewhere"), 1)


def test_a_store_from_a_newer_release_is_refused(tmp_path):
    with local_redis(tmp_path, print) as url, redis.Redis.from_url(url) as store:
        store.set(keys.FORMAT, 999)
        assert "Upgrade" in one_line(run("serve", "--port", 0, "--redis", url), 1)


def test_with_no_redis_installed_servers_that_start_together_fetch_one_once(tmp_path):
    def serve(name):
        with Server("--data-dir", tmp_path / name, env=without_redis(tmp_path)) as server:
            server.stop()
            assert server.process.returncode == 0
            return server.log

    with ThreadPoolExecutor() as pool:
        assert "".join(pool.map(serve, "ab")).count("Fetching Redis") == 1
    assert serve("a") == ""


def test_offline_with_no_redis_it_names_the_ways_out(tmp_path, refusing_port):
    proxy = f"http://127.0.0.1:{refusing_port}"
    offline = {"HTTPS_PROXY": proxy, "https_proxy": proxy, "NO_PROXY": "", "no_proxy": ""}
    result = run(
        "serve", "--port", 0, "--data-dir", tmp_path, env=without_redis(tmp_path) | offline
    )
    assert result.returncode == 1
    assert "--redis URL" in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
