"""Options that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from ..config import Config
from ..games import VARIANTS

F = TypeVar("F", bound=Callable[..., Any])


def setting(name: str, **details: Any) -> Callable[[F], F]:
    """An option that is also an environment variable."""
    variable = f"FREECELL_RACE_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **details
    )


def config_options(command: F) -> F:
    """Adds an option for each field of `Config`, passed to the command under the field's name."""
    for each in reversed(fields(Config)):
        details = {"default": each.default, **each.metadata}
        if each.default is False:
            details["is_flag"] = True
        command = setting(each.name.replace("_", "-"), **details)(command)
    return command


def store_options(command: F) -> F:
    redis = setting("redis", metavar="URL", help="Use this Redis instead of one of our own.")
    data_dir = setting(
        "data-dir",
        type=click.Path(path_type=Path),
        default=platformdirs.user_data_path("freecell-race"),
        help="Where our own Redis keeps its files.",
    )
    return redis(data_dir(command))


variant_option = click.option(
    "--variant", type=click.Choice(list(VARIANTS)), default="freecell", show_default=True
)
cells_option = click.option("--cells", type=int, help="0 to 8.  [default: the variant's own]")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
