"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from ..games import VARIANTS

F = TypeVar("F", bound=Callable[..., Any])


def setting(name: str, **details: Any) -> Callable[[F], F]:
    """An option that is also an environment variable."""
    variable = f"FREECELL_RACE_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **details
    )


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
