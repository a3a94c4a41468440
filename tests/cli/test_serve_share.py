"""`serve --share`, with a stand-in for cloudflared that connects to nothing."""

import fcntl
import json
import os
import signal
import sys

import pytest

from tests.support.cli import one_line, run
from tests.support.head import meta
from tests.support.races import eventually
from tests.support.server import Server

LINK = "https://four-plain-test-words.trycloudflare.com"

# It holds a lock for as long as it lives, and logs more than a pipe can hold.
WORKING = f"""
import fcntl, json, os, signal, sys
signal.signal(signal.SIGTERM, signal.SIG_IGN)
note = open(sys.argv[0] + ".json", "w")
fcntl.flock(note, fcntl.LOCK_EX)
started = {{"pid": os.getpid(), "arguments": sys.argv[1:], "variables": [*os.environ]}}
print(json.dumps(started), file=note, flush=True)
print("INF Terms are at https://www.cloudflare.com/website-terms/\\n" * 2000, file=sys.stderr)
print("INF |  {LINK}  |", file=sys.stderr)
print("INF Registered tunnel connection connIndex=0 protocol=http2", file=sys.stderr)
signal.pause()
"""
BLOCKED = f"""
import sys
print("INF |  {LINK}  |", file=sys.stderr)
raise SystemExit("ERR Unable to establish connection with Cloudflare edge")
"""
OFFLINE = """
raise SystemExit('Post "https://api.trycloudflare.com/tunnel": no such host')
"""


def with_cloudflared(folder, source):
    program = folder / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{source}")
    program.chmod(0o755)
    return {**os.environ, "PATH": str(folder), "FREECELL_RACE_SHARE": "1", "TUNNEL_NAME": "blog"}


def note(folder):
    return json.loads((folder / "cloudflared.json").read_text())


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_it_gives_the_public_link_and_never_leaves_the_tunnel_behind(redis_url, tmp_path, stop):
    with Server("--redis", redis_url, env=with_cloudflared(tmp_path, WORKING)) as server:
        assert note(tmp_path)["arguments"] == [
            *("tunnel", "--no-autoupdate", "--config", os.devnull),
            *("--protocol", "http2", "--url", server.url),
        ]
        assert "TUNNEL_NAME" not in note(tmp_path)["variables"]
        assert meta(server)["public-url"] == f"{LINK}/"
        server.process.send_signal(stop)
        assert f"{LINK}/" in server.process.stdout.read()
        with (tmp_path / "cloudflared.json").open() as held_while_it_lives:
            fcntl.flock(held_while_it_lives, fcntl.LOCK_EX)
        assert "ERROR" not in server.log


async def test_when_the_tunnel_dies_it_says_so_and_goes_on_serving(redis_url, tmp_path):
    with Server("--redis", redis_url, env=with_cloudflared(tmp_path, WORKING)) as server:
        os.kill(note(tmp_path)["pid"], signal.SIGKILL)

        async def it_says_so():
            return "The public link is dead" in server.log

        await eventually(it_says_so)
        assert meta(server)["og:title"] == "FreeCell Race"


@pytest.mark.parametrize(
    ("source", "words"), [(OFFLINE, "no such host"), (BLOCKED, "edge")], ids=["offline", "blocked"]
)
def test_a_tunnel_that_cannot_connect_gives_no_link(redis_url, tmp_path, source, words):
    environment = with_cloudflared(tmp_path, source)
    result = run("serve", "--port", 0, "--redis", redis_url, env=environment)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.splitlines()[-1].endswith(words)


def test_without_cloudflared_it_says_how_to_install_it(tmp_path):
    result = run("serve", "--share", "--data-dir", tmp_path, env={**os.environ, "PATH": ""})
    assert "brew install cloudflared" in one_line(result, 1)


def test_two_public_addresses_are_refused(tmp_path):
    options = ["--public-url", "https://party.example"]
    result = run("serve", *options, env=with_cloudflared(tmp_path, OFFLINE))
    assert "leave out --public-url" in one_line(result, 2)
