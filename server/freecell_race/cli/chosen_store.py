"""Opening the store that a command's `--redis` or `--data-dir` names."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import TypeAlias

import click
from click.core import ParameterSource

from ..store import StoreError, UnusableRedis

Opener: TypeAlias = Callable[[Path, Callable[[str], None]], AbstractContextManager[str]]


@contextmanager
def chosen_redis(redis: str | None, data_dir: Path, open_folder: Opener) -> Iterator[str]:
    """The store's URL. What is typed counts for more than the environment."""
    source = click.get_current_context().get_parameter_source
    if source("data_dir") is ParameterSource.COMMANDLINE:
        if source("redis") is ParameterSource.COMMANDLINE:
            raise click.UsageError("Give either --redis or --data-dir, not both.")
        redis = None
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # To clean up.
    try:
        if redis:
            yield redis
        else:
            with open_folder(
                data_dir.expanduser().absolute(), partial(click.echo, err=True)
            ) as url:
                yield url
    except UnusableRedis as error:
        raise click.ClickException(str(error)) from None
    except StoreError as error:
        raise click.ClickException(f"Cannot use Redis: {error}") from None
