"""A public link through Cloudflare's quick tunnels, which need no account."""

import logging
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

import click

START_SECONDS = 45

# Its errors name api.trycloudflare.com, which is nobody's tunnel.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = "Registered tunnel connection"

_OPTIONS = [
    "--no-autoupdate",  # An update would restart it, under another link.
    *("--config", os.devnull),  # The user's own rules would publish some other service.
    *("--protocol", "http2"),  # By itself it insists on UDP, which many networks block.
]

log = logging.getLogger(__name__)


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise click.ClickException(
        "--share needs cloudflared, which is not on PATH. Install it with 'brew install "
        "cloudflared' (macOS) or from https://github.com/cloudflare/cloudflared/releases (Linux "
        "and WSL). Any other tunnel to this port works too."
    )


@contextmanager
def tunnel(program: str, local_url: str) -> Iterator[str]:
    """Give the public link, once it is connected. The tunnel ends when this process does."""
    tether = [sys.executable, "-I", "-S", str(Path(__file__).with_name("tether.py"))]
    link: Future[str] = Future()
    leaving = threading.Event()
    with subprocess.Popen(
        [*tether, program, "tunnel", *_OPTIONS, "--url", local_url.rstrip("/")],
        # These variables are settings for the user's other tunnels.
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # Ctrl+C reaches the whole terminal, and the tether must outlive us.
        start_new_session=True,
    ) as process:
        assert process.stdin
        reader = threading.Thread(target=_follow, args=[process.stdout, link, leaving])
        reader.start()
        try:
            yield _wait_for(link)
        finally:
            leaving.set()
            process.stdin.close()
            reader.join()


def _wait_for(link: Future[str]) -> str:
    try:
        return link.result(START_SECONDS)
    except TimeoutError:
        raise click.ClickException(
            f"cloudflared did not connect in {START_SECONDS} seconds. Is this machine online, "
            "and may it reach TCP port 7844?"
        ) from None


def _follow(output: Iterable[str], link: Future[str], leaving: threading.Event) -> None:
    """Reads to the end, since cloudflared would stall on a full pipe."""
    last, promised = "nothing", None
    for line in output:
        last = line.strip() or last
        promised = promised or _LINK.search(line)
        if promised and _CONNECTED in line and not link.done():
            link.set_result(f"{promised[0]}/")
    if not link.done():
        link.set_exception(click.ClickException(f"cloudflared gave no link. It said: {last}"))
    elif not leaving.is_set():
        log.error("The public link is dead; restart for a new one. cloudflared said: %s", last)
