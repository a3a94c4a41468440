"""`freecell-race verify`"""

import json
from dataclasses import asdict

import click

from ..engine import DECK
from ..engine.text import MAX_MOVES_LENGTH, Reading, read_moves
from ..games import game_for
from .inputs import opening_from, text_from, text_rules
from .options import cells_option, json_option, variant_option


@click.command()
@click.argument("source", metavar="NUMBER|FILE|-")
@click.argument("solution", metavar="[SOLUTION|-]", default="-")
@variant_option
@cells_option
@click.option(
    "--autoplay/--no-autoplay",
    default=None,
    help="Whether the solution leaves out automatic moves.  [default: try both]",
)
@json_option
def verify(
    source: str,
    solution: str,
    variant: str,
    cells: int | None,
    autoplay: bool | None,
    as_json: bool,
) -> None:
    """Check a file of moves against a deal or a board. Exits 0 if it wins, and 1 if not."""
    if source == solution == "-":
        raise click.UsageError("Standard input can hold the board or the solution, not both.")
    opening = opening_from(source, text_rules(game_for(variant, cells)))
    reading = read_moves(text_from(solution, MAX_MOVES_LENGTH), opening, autoplay=autoplay)
    wins = reading.board.won
    if as_json:
        report = {
            "wins": wins,
            "moves": len(reading.moves),
            "home": reading.board.home,
            "autoplay": reading.autoplay,
            "illegal": asdict(reading.fault) if reading.fault and not wins else None,
            "spare": reading.spare,
        }
        click.echo(json.dumps(report))
    else:
        click.echo(_sentence(reading))
    click.get_current_context().exit(0 if wins else 1)


def _sentence(reading: Reading) -> str:
    if reading.spare:
        return (
            f"The solution wins at move {len(reading.moves)}. "
            f"Moves written after that, and not played: {reading.spare}."
        )
    if fault := reading.fault:
        return f"Move {fault.number} ({fault.written}) is illegal. {fault.reason}"
    if not reading.board.won:
        return f"Every move is legal, but they end with {reading.board.home} of {len(DECK)} home."
    moves = "1 move" if len(reading.moves) == 1 else f"{len(reading.moves)} moves"
    return f"The solution wins in {moves}, with autoplay {'on' if reading.autoplay else 'off'}."
