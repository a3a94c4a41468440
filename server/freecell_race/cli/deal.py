"""`freecell-race deal`"""

from itertools import zip_longest

import click
import msgspec

from .. import engine
from ..engine.text import read_deal_number, write_board, write_rules
from ..games import game_for
from ..protocol.views import BoardView
from .hidden_games import written_deal
from .inputs import text_rules
from .options import cells_option, json_option, variant_option


@click.command()
@click.argument("number")
@variant_option
@cells_option
@click.option("--fc-solve", is_flag=True, help="Print a column to a line, for Freecell Solver.")
@json_option
def deal(number: str, variant: str, cells: int | None, fc_solve: bool, as_json: bool) -> None:
    """Print a numbered deal as it lies on the table."""
    if fc_solve and as_json:
        raise click.UsageError("Choose --fc-solve or --json, not both.")
    game = game_for(variant, cells)
    if game.hidden and not fc_solve:
        click.echo(written_deal(game, read_deal_number(number), as_json=as_json))
        return
    board = engine.deal(read_deal_number(number), text_rules(game))
    if as_json:
        click.echo(msgspec.json.encode(BoardView.of(board)).decode())
        return
    if fc_solve:
        click.echo(write_board(board) + write_rules(board.rules), nl=False)
        return
    if any(board.cells):
        click.echo(f"Freecells: {' '.join(card or '-' for card in board.cells)}")
    for row in zip_longest(*board.columns, fillvalue=""):
        click.echo(" ".join(row).rstrip())
