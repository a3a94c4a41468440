"""`freecell-race serve`"""

import asyncio
import io
import logging.config
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

import click
import segno

from ..config import Config
from ..store import Store, UnusableRedis
from ..store.local import local_redis
from ..web.runtime import logs, open_files, server
from ..web.site import LOOPBACK, Site
from . import addresses
from .options import config_options, setting, store_options
from .timezone import read_timezone
from .tunnel import find_cloudflared, tunnel


@click.command()
@setting("lan", is_flag=True, help="Let in friends on this network, and show them a QR code.")
@setting("share", is_flag=True, help="Get a public link, through an installed cloudflared.")
@setting(
    "public-url",
    metavar="URL",
    callback=addresses.read_public_url,
    help="The address that invitations give.",
)
@setting("host", help="The address to listen on: 127.0.0.1, or 0.0.0.0 with --lan.")
@setting("port", default=8000, type=click.IntRange(0, 65535), help="0 picks a free one.")
@store_options
@setting("workers", default=1, type=click.IntRange(1, 64), help="The number of hub processes.")
@setting(
    "trusted-proxies",
    metavar="LIST",
    default=",".join(LOOPBACK),
    callback=addresses.read_networks,
    help="Whose X-Forwarded-For to believe: addresses and networks, or none.",
)
@setting(
    "timezone",
    metavar="ZONE",
    callback=read_timezone,
    help="Where days and weeks begin, like Europe/Paris.  [default: this machine's]",
)
@setting(
    "metrics-port",
    type=click.IntRange(0, 65535),
    help="Serve Prometheus metrics on this port of the same host.",
)
@setting("log-format", default="text", type=click.Choice(list(logs.FORMATS)))
@setting(
    "log-level",
    default="warning",
    type=click.Choice(logs.LEVELS, case_sensitive=False),
    help="info adds a line for each request.",
)
@config_options
def serve(
    *,
    lan: bool,
    share: bool,
    public_url: str | None,
    host: str | None,
    port: int,
    redis: str | None,
    data_dir: Path,
    workers: int,
    trusted_proxies: tuple[str, ...],
    timezone: str,
    metrics_port: int | None,
    log_format: str,
    log_level: str,
    **choices: Any,
) -> None:
    """Run the server."""
    if share and public_url:
        raise click.UsageError("--share makes a public address, so leave out --public-url.")
    config = Config(**choices)
    cloudflared = find_cloudflared() if share else None
    log_configuration = logs.configuration(log_format, log_level)
    logging.config.dictConfig(log_configuration)
    open_files.raise_limit()
    # uvicorn raises the signal again once it has stopped; exiting on it lets Redis stop first.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        host = addresses.host_to_listen_on(host, lan=lan)
        listener = stack.enter_context(addresses.listen(host, port))
        metrics = None
        if metrics_port is not None:
            metrics = stack.enter_context(_listen_for_metrics(host, metrics_port))
        local_url = addresses.local_url(listener)
        folder = data_dir.expanduser().absolute()
        try:
            url = redis or stack.enter_context(local_redis(folder, partial(click.echo, err=True)))
            asyncio.run(_prepare(url, timezone))
        except UnusableRedis as error:
            raise click.ClickException(str(error)) from None
        if cloudflared:
            click.echo("Asking Cloudflare for a public link...", err=True)
            public_url = stack.enter_context(tunnel(cloudflared, local_url))
        site = Site(
            redis_url=url,
            config=config,
            public_url=public_url,
            lan_url=addresses.lan_url(listener, asked=lan),
            trusted_proxies=trusted_proxies,
        )
        store = f"Redis at {addresses.without_secrets(redis)}" if redis else folder
        click.echo(f"FreeCell Race is running. Open {site.invitation(local_url)}")
        click.echo(f"Data is kept in {store}")
        if metrics:
            click.echo(f"Metrics are at {site.invitation(addresses.local_url(metrics))}metrics")
        _invite(site, lan=lan, share=share)
        server.run(listener, site, workers=workers, logs=log_configuration, metrics=metrics)


async def _prepare(url: str, timezone: str) -> None:
    async with Store.open(url) as store:
        await store.check()
        await store.days.set_zone(timezone)


def _listen_for_metrics(host: str, port: int) -> socket.socket:
    try:
        return addresses.listen(host, port)
    except click.ClickException as error:
        raise click.ClickException(error.message.replace("--port", "--metrics-port")) from None


def _invite(site: Site, *, lan: bool, share: bool) -> None:
    if site.lan_url:
        click.echo(f"Friends on this network can open {site.invitation(site.lan_url)}")
    elif lan:
        click.echo("No network address was found. Connect to a network, or name one with --host.")
    if site.public_url:
        click.echo(f"Friends anywhere can open {site.invitation(site.public_url)}")
    if (lan or share) and (link := site.public_url or site.lan_url):
        _show_qr_code(site.invitation(link))


def _show_qr_code(link: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True)
    with suppress(UnicodeEncodeError):  # A terminal with no block characters still has the link.
        for line in drawing.getvalue().splitlines():
            # The blocks are the light parts, so a light theme would turn the code inside out.
            click.secho(line, fg="bright_white", bg="black")
