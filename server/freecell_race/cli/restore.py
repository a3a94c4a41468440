"""`freecell-race restore`"""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import click

from ..protocol.operator import Deed
from ..services.operator.actions import COMMAND_LINE, note
from ..store import Store, backup
from ..store.local import local_redis
from ..store.store import open_database
from .chosen_store import chosen_redis
from .options import store_options


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def restore(file: Path, redis: str | None, data_dir: Path) -> None:
    """Fill an empty store from a backup. No server may be running on it."""
    try:
        with file.open("rb") as opened:
            summary = backup.verify(opened)
            with chosen_redis(redis, data_dir, local_redis) as url:
                asyncio.run(_restore(url, opened, summary, alone=url != redis))
    except backup.BadBackup as error:
        raise click.UsageError(f"{file} {error}") from None
    except OSError as error:
        raise click.UsageError(f"Cannot read {file}: {error.strerror or error}.") from None
    click.echo(_outcome(summary))


async def _restore(url: str, file: IO[bytes], summary: backup.Summary, *, alone: bool) -> None:
    async with open_database(url) as database:
        await backup.restore(database, file, summary, alone=alone)
        await note(Store(database), COMMAND_LINE, "restore", Deed(_outcome(summary)))


def _outcome(summary: backup.Summary) -> str:
    made = datetime.fromtimestamp(summary.header.made_at / 1000, UTC)
    return f"Restored {summary.keys:,} keys, as they were on {made:%Y-%m-%d at %H:%M} UTC."
