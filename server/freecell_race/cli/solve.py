"""`freecell-race solve`"""

import json

import click

from .. import solver
from ..engine.text import BadText, read_deal_number, write_moves
from ..games import GameType, game_for
from .hidden_games import written_moves
from .inputs import opening_from
from .options import cells_option, json_option, variant_option


@click.command()
@click.argument("source", metavar="NUMBER|FILE|-")
@variant_option
@cells_option
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=solver.DEFAULT_BUDGET,
    show_default=True,
    help="The most positions to search.",
)
@json_option
def solve(source: str, variant: str, cells: int | None, budget: int, as_json: bool) -> None:
    """Win a numbered deal or a board, or prove that nobody can."""
    game = game_for(variant, cells)
    if game.rules:
        board = opening_from(source, game.rules)
        solution = solver.solve(board, budget)
        written = write_moves(board, solution.moves, autoplay=False)
    else:
        solution = game.solve(_deal_number(source, game), budget)
        written = written_moves(solution.moves)
    if as_json:
        moves = [{"from": m.source, "to": m.target, "count": m.count} for m in solution.moves]
        click.echo(json.dumps({"verdict": solution.verdict, "moves": moves}))
    elif solution.verdict == "winnable":
        click.echo(f"Winnable. Moves, with those that go home: {len(solution.moves)}")
        click.echo(written, nl=False)
    elif solution.verdict == "unwinnable":
        click.echo("Unwinnable. No position that can be reached is a win.")
    else:
        click.echo(f"Unknown. A budget of {budget:,} did not settle it; try a larger --budget.")


def _deal_number(source: str, game: GameType) -> int:
    try:
        return read_deal_number(source)
    except BadText:
        raise click.UsageError(
            f"{game.title} needs a deal's number. Boards as text are for FreeCell and its variants."
        ) from None
