"""Bounds a benchmark's waits. Neither Playwright's `evaluate` nor the SDK ever gives up."""

import asyncio
from contextlib import asynccontextmanager

import click

from tests.browser.conftest import PATIENCE_MS


@asynccontextmanager
async def waiting_for(what):
    """Ends the run with a message if the block takes too long."""
    seconds = PATIENCE_MS / 1000
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise click.ClickException(f"Waited {seconds:.0f} s in vain for {what}.") from None
