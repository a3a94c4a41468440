"""How `backup` and `restore` are told which store to use."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import click
import platformdirs
from click.core import ParameterSource

from ..store import StoreError, UnusableRedis

F = TypeVar("F", bound=Callable[..., Any])
Opener: TypeAlias = Callable[[Path, Callable[[str], None]], AbstractContextManager[str]]


def store_options(command: F) -> F:
    redis = click.option(
        "--redis",
        metavar="URL",
        envvar="FREECELL_RACE_REDIS",
        show_envvar=True,
        help="The store is in this Redis.",
    )
    data_dir = click.option(
        "--data-dir",
        type=click.Path(path_type=Path),
        default=platformdirs.user_data_path("freecell-race"),
        envvar="FREECELL_RACE_DATA_DIR",
        show_envvar=True,
        show_default=True,
        help="The store is in this folder.",
    )
    return redis(data_dir(command))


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
