"""Checks of a private server."""

from collections.abc import Iterator
from contextlib import suppress

import httpx

from ...config import Config
from .address import ANSWER_SECONDS
from .findings import Finding, ok, problem, warning


def privacy(config: Config, url: str, *, through_proxies: bool) -> Iterator[Finding]:
    yield ok("An access code is set.")
    if config.no_rate_limits:
        yield warning("Nothing limits guesses at it.", "Leave out --no-rate-limits.")
    with suppress(httpx.HTTPError, httpx.InvalidURL):  # Other checks say if it cannot be reached.
        about = f"{url}api/v1/about"
        if httpx.get(about, timeout=ANSWER_SECONDS, trust_env=through_proxies).is_success:
            yield problem(
                f"The server at {url} answers without the code.",
                "Restart every hub with --access-code.",
            )
