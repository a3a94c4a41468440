"""Checks of the addresses at which players reach the server."""

from collections.abc import Iterator
from contextlib import suppress

import click
import httpx

from .. import addresses
from ..tunnel import find_cloudflared
from .findings import Finding, ok, problem, warning

ANSWER_SECONDS = 5


def listening(host: str | None, port: int, *, lan: bool) -> Iterator[Finding]:
    host = addresses.host_to_listen_on(host, lan=lan)
    try:
        with addresses.listen(host, port) as listener:
            yield ok(f"Port {port} of {host} is free, so no server is running there.")
            if lan and not addresses.lan_url(listener, asked=True):
                advice = "Connect to a network, or name an address with --host."
                yield problem("No network address was found.", advice)
    except addresses.PortInUse:
        url = addresses.url_from_here(host, port)
        with suppress(httpx.HTTPError):
            if found := _readiness(url, through_proxies=False):
                yield found
                return
        yield problem(f"Another program has port {port}.", "Stop it, or choose another --port.")
    except click.ClickException as error:
        yield problem(error.message, "Choose another --host or --port.")


def tunnel() -> Iterator[Finding]:
    try:
        yield ok(f"{find_cloudflared()} will make it.")
    except click.ClickException as error:
        yield problem(error.message, "")


def public(url: str, trusted_proxies: tuple[str, ...]) -> Iterator[Finding]:
    try:
        yield _readiness(url, through_proxies=True) or problem(
            f"{url}readyz is not answered by FreeCell Race.",
            "Start the server, and have the proxy take any prefix off the path.",
        )
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        yield problem(
            f"{url} cannot be reached from here: {error}",
            "Start the server, and check the name, the certificate, the firewall and the proxy.",
        )
    if not url.startswith("https:"):
        yield warning("It is plain http, so others can read players' keys.", "Serve it over https.")
    elif not trusted_proxies:
        yield warning(
            "No proxy is trusted, so all visitors share one rate limit.",
            "Name the proxy in --trusted-proxies.",
        )


def _readiness(url: str, *, through_proxies: bool) -> Finding | None:
    """Asks `/readyz`. The answer is None if what is there is not one of our hubs."""
    response = httpx.get(f"{url}readyz", timeout=ANSWER_SECONDS, trust_env=through_proxies)
    with suppress(ValueError):
        match response.json():
            case {"status": "ready"}:
                return ok(f"The server at {url} is ready.")
            case {"error": {"code": "unavailable"}}:
                return problem(f"The server at {url} cannot use its Redis.", "Its log says why.")
    return None
