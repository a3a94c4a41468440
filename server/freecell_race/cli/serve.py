"""`freecell-race serve`"""

import asyncio
import errno
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
import platformdirs

from ..store import Store, UnusableRedis
from ..store.local import local_redis
from ..web import server

F = TypeVar("F", bound=Callable[..., Any])

_BACKLOG = 2048


def _option(name: str, **details: Any) -> Callable[[F], F]:
    variable = f"FREECELL_RACE_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **details
    )


@click.command()
@_option("host", default="127.0.0.1", help="The address to listen on; 0.0.0.0 lets others in.")
@_option("port", default=8000, type=click.IntRange(0, 65535), help="0 picks a free one.")
@_option("redis", metavar="URL", help="Use this Redis instead of running one.")
@_option(
    "data-dir",
    type=click.Path(path_type=Path),
    default=platformdirs.user_data_path("freecell-race"),
    help="Where our own Redis keeps its files.",
)
@_option("workers", default=1, type=click.IntRange(1, 64), help="The number of hub processes.")
@_option("no-rate-limits", is_flag=True, help="For load tests. Other guards stay on.")
def serve(
    host: str, port: int, redis: str | None, data_dir: Path, workers: int, no_rate_limits: bool
) -> None:
    """Run the server."""
    # uvicorn raises the signal again once it has stopped; exiting on it lets Redis stop first.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(host, port))
        folder = data_dir.expanduser().absolute()
        try:
            url = redis or stack.enter_context(local_redis(folder, partial(click.echo, err=True)))
            asyncio.run(_check(url))
        except UnusableRedis as error:
            raise click.ClickException(str(error)) from None
        click.echo(f"FreeCell Race is running. Open {_address(listener)}")
        click.echo(f"Data is kept in {_without_secrets(redis) if redis else folder}")
        server.run(listener, url, workers=workers, rate_limits=not no_rate_limits)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Choose another with --port."
        else:
            problem = f"Cannot listen on {host} port {port}: {error.strerror}."
        raise click.ClickException(problem) from None
    # Connections inherit this. Without uvloop nothing else would set it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _check(url: str) -> None:
    async with Store.open(url) as store:
        await store.check()


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _without_secrets(url: str) -> str:
    parts = urlsplit(url)
    return f"Redis at {parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
