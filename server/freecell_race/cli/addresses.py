"""The addresses that `serve` is given, and those that it works out."""

import errno
import socket
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import click

from . import lan

_BACKLOG = 2048


class PortInUse(click.ClickException):
    pass


def read_public_url(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    if not given:
        return None
    try:
        url = urlsplit(given)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        sound = False
    if not sound or any(each in "?#@" or each.isspace() for each in given):
        raise click.BadParameter(
            f"Expected an address like https://example.com/freecell/, not {given!r}."
        )
    return f"{url.geturl().rstrip('/')}/"


def read_networks(_: click.Context, __: click.Parameter, given: str) -> tuple[str, ...]:
    if given == "none":
        return ()
    try:
        return tuple(str(ip_network(each.strip(), strict=False)) for each in given.split(","))
    except ValueError:
        raise click.BadParameter(
            f"Expected addresses or networks like 10.0.0.5,172.16.0.0/12, or none, not {given!r}."
        ) from None


def host_to_listen_on(given: str | None, *, lan: bool) -> str:
    return given or ("0.0.0.0" if lan else "127.0.0.1")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"Port {port} is already in use. Choose another with --port.") from None
        problem = f"Cannot listen on {host} port {port}: {error.strerror}."
        raise click.ClickException(problem) from None
    # Connections inherit this. Without uvloop nothing else would set it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_url(listener: socket.socket) -> str:
    return url_from_here(*listener.getsockname()[:2])


def url_from_here(host: str, port: int) -> str:
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def lan_url(listener: socket.socket, *, asked: bool) -> str | None:
    """Where others on the network reach this listener, if they can and we can tell."""
    host, port = listener.getsockname()[:2]
    if host == "0.0.0.0" and (asked or not lan.in_container()):
        host = lan.lan_address() or host
    address = ip_address(host)
    return None if address.is_loopback or address.is_unspecified else _url(host, port)


def without_secrets(redis_url: str) -> str:
    parts = urlsplit(redis_url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
