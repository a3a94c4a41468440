"""`freecell-race deal`"""

from itertools import zip_longest

import click
import msgspec

from .. import engine
from ..protocol.views import BoardView
from .options import cells_option, json_option, variant_option


@click.command()
@click.argument("number", type=int)
@variant_option
@cells_option
@json_option
def deal(number: int, variant: str, cells: int | None, as_json: bool) -> None:
    """Print a numbered deal as it lies on the table."""
    board = engine.deal(number, engine.Rules.of(variant, cells))
    if as_json:
        click.echo(msgspec.json.encode(BoardView.of(board)).decode())
        return
    if any(board.cells):
        click.echo(f"Freecells: {' '.join(card or '-' for card in board.cells)}")
    for row in zip_longest(*board.columns, fillvalue=""):
        click.echo(" ".join(row).rstrip())
