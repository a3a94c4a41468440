"""Arguments that name a deal, a file or standard input."""

import os
from contextlib import suppress

import click
from click.core import ParameterSource

from ..engine import Board, Rules, deal
from ..engine.text import (
    MAX_BOARD_LENGTH,
    BadText,
    decode,
    read_board,
    read_deal_number,
    rules_named_in,
)
from ..games import GameType

_MOST_BYTES_A_CHARACTER = 4


def text_rules(game: GameType) -> Rules:
    """Gives the rules for reading or writing a board, and refuses a game that has no such text."""
    if game.rules is None:
        raise click.UsageError(
            f"Boards and solutions as text are for FreeCell and its variants, not {game.title}."
        )
    return game.rules


def opening_from(source: str, rules: Rules) -> Board:
    """Reads NUMBER, FILE or `-`. A file named 617 is written ./617; one named deal617 need not be.

    Rules that a board names take the place of the default ones, but not of any that were asked for.
    """
    if not (any(map(str.isalpha, source)) and os.access(source, os.F_OK)):
        with suppress(BadText):
            return deal(read_deal_number(source), rules)
    text = text_from(source, MAX_BOARD_LENGTH)
    if named := rules_named_in(text):
        variant = (rules if _was_given("variant") else named).variant
        cells = (rules if _was_given("cells") or variant != named.variant else named).cells
        rules = Rules.of(variant.name, cells)
    return read_board(text, rules)


def _was_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def text_from(source: str, limit: int) -> str:
    """FILE or `-`. It reads just enough for a reader to see that the text is over its limit."""
    try:
        with click.open_file(source, "rb") as file:
            return decode(file.read((limit + 2) * _MOST_BYTES_A_CHARACTER))
    except OSError as error:
        raise click.UsageError(f"Cannot read {source!r}: {error.strerror}.") from None
