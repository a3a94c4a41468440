"""`freecell-race backup`"""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import click

from ..store.backup import BadBackup, Summary, back_up, verify
from ..store.local import redis_of
from ..store.store import open_database
from .chosen_store import chosen_redis
from .options import store_options


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, redis: str | None, data_dir: Path, force: bool) -> None:
    """Copy everything lasting into FILE, and check it. The server may be running."""
    if not force:
        _refuse_existing(file)
    try:
        with (
            _new_file(file, force) as draft,
            # Beside the backup, since the system's temporary folder may be in memory.
            tempfile.TemporaryFile(dir=file.parent) as scratch,
            chosen_redis(redis, data_dir, redis_of) as url,
        ):
            summary = asyncio.run(_back_up(url, draft, scratch))
            verify(draft)
    except BadBackup as error:
        raise click.ClickException(f"The backup was not kept, because it {error}") from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {summary.keys:,} keys in {file} ({file.stat().st_size:,} bytes).")


async def _back_up(url: str, file: IO[bytes], scratch: IO[bytes]) -> Summary:
    async with open_database(url) as database:
        return await back_up(database, file, scratch)


def _refuse_existing(file: Path) -> None:
    if os.path.lexists(file):
        raise click.UsageError(f"{file} exists. Choose another name, or replace it with --force.")


@contextmanager
def _new_file(file: Path, force: bool) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name once it is whole and on disk."""
    if file.exists() and not file.is_file():
        raise click.UsageError(f"{file} is not an ordinary file, so it cannot be replaced.")
    descriptor, name = tempfile.mkstemp(".partial", f".{file.name[:50]}.", file.parent)
    try:
        with os.fdopen(descriptor, "w+b") as draft:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
        if not force:
            _refuse_existing(file)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Not every system can sync a folder.
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
