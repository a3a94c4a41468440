"""Arguments that name a deal, a file or standard input."""

import re

import click

from ..engine import Board, Rules, deal
from ..engine.text import MAX_BOARD_LENGTH, decode, read_board

_NUMBER = re.compile(r"#?([+-]?\d{1,30}|\d{1,3}(?:[,_]\d{3}){1,9})", re.ASCII)
_MOST_BYTES_A_CHARACTER = 4


def opening_from(source: str, rules: Rules) -> Board:
    """NUMBER, FILE or `-`. A file named like a number is written ./617."""
    if number := _NUMBER.fullmatch(source):
        return deal(int(number[1].replace(",", "")), rules)
    return read_board(text_from(source, MAX_BOARD_LENGTH), rules)


def text_from(source: str, limit: int) -> str:
    """FILE or `-`. It reads just enough for a reader to see that the text is over its limit."""
    try:
        with click.open_file(source, "rb") as file:
            return decode(file.read((limit + 2) * _MOST_BYTES_A_CHARACTER))
    except OSError as error:
        raise click.UsageError(f"Cannot read {source!r}: {error.strerror}.") from None
