"""Options that several commands share."""

import click

from ..engine import VARIANTS

variant_option = click.option(
    "--variant", type=click.Choice(list(VARIANTS)), default="freecell", show_default=True
)
cells_option = click.option("--cells", type=int, help="0 to 8.  [default: the variant's own]")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
