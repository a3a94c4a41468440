import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_race.engine import Move, Rules, deal
from freecell_race.engine.text import MAX_MOVES_LENGTH, BadText, read_moves, write_moves
from freecell_race.solver import as_entered, solve
from tests.support.boards import board, moves
from tests.support.oracle import moves_of, rows, solution
from tests.support.positions import after, opening_of, positions, random_moves

DEAL_1 = deal(1, Rules.of())
CLEAN = write_moves(DEAL_1, solution(1), autoplay=False)

HABITS = {
    "upper case": str.upper,
    "one line": lambda text: text.replace("\n", " "),
    "one a line": lambda text: text.replace(" ", "\n"),
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "numbered": lambda text: "\n".join(f"{n}. {move}" for n, move in enumerate(text.split(), 1)),
    "a title": lambda text: f"Deal 12\n#12 by Ada\n-----\n\n{text}\nDone in 3 minutes.",
    "a label": lambda text: f"Solution: {text}",
    "comments": lambda text: text.replace("\n", " # then 1a\n"),
    "from Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


def test_every_oracle_solution_survives_writing_and_reading():
    for row in rows("solutions"):
        opening, line = opening_of(row), moves_of(row)
        reading = read_moves(write_moves(opening, line, autoplay=False), opening)
        assert (list(reading.moves), reading.board.won, reading.fault) == (line, True, None)


@given(positions(), st.integers(0, 99), st.booleans())
def test_any_line_is_written_so_that_it_leads_to_the_same_position(position, seed, autoplay):
    if line := random_moves(position, 25, seed, autoplay=autoplay):
        reading = read_moves(
            write_moves(position, line, autoplay=autoplay), position, autoplay=False
        )
        assert reading.board == after(position, line, autoplay=autoplay)


def test_automatic_moves_are_written_in():
    assert write_moves(DEAL_1, moves("6a 6b"), autoplay=True) == "6a 6b 6h 6h bh\n"


def test_a_long_run_into_an_empty_column_has_a_hexadecimal_count_and_the_last_cell_is_k():
    position = board("KS QS JS TS 9S 8S 7S 6S 5S 4S", cells="- " * 8, variant="bakers")
    line = (Move("t0", "t4", 10), Move("t4", "c7"))
    assert write_moves(position, line, autoplay=False) == "15va 5k\n"
    assert read_moves("15va 5k", position).moves == line


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_every_ordinary_form_reads_the_same(habit):
    assert read_moves(habit(CLEAN), DEAL_1) == read_moves(CLEAN, DEAL_1)


@pytest.mark.parametrize("number", range(1, 21))
def test_a_persons_solution_leaves_out_automatic_moves_and_counts(number):
    opening = deal(number, Rules.of())
    line = as_entered(opening, solve(opening).moves, autoplay=True)
    letters = {f"t{i}": str(i + 1) for i in range(8)} | {f"c{i}": "abcd"[i] for i in range(4)}
    text = " ".join(letters[move.source] + letters.get(move.target, "h") for move in line)
    reading = read_moves(text, opening)
    assert (reading.autoplay, reading.fault, len(reading.moves)) == (True, None, len(line))
    assert after(opening, reading.moves, autoplay=True).won
    assert not read_moves(text, opening, autoplay=False).board.won


@pytest.mark.parametrize("number", [1, 30, 75])
def test_the_first_illegal_move_is_named(number):
    words = CLEAN.split()
    words.insert(number - 1, "ka")
    reading = read_moves(" ".join(words), DEAL_1)
    assert (reading.fault.number, reading.fault.written) == (number, "ka")
    assert reading.fault.reason == "There is no cell 8: this game has 4."
    assert reading.board == after(DEAL_1, solution(1)[: number - 1])


def test_a_move_after_the_win_is_illegal():
    assert read_moves(CLEAN + "1a", DEAL_1).fault.reason == "That column is empty."


def test_thousands_of_moves_with_several_meanings_still_end_at_the_illegal_one():
    position = board("KS QH JS TH", "TS KH QS JH")
    assert read_moves("13 31 " * 2000 + "ka", position, autoplay=False).fault.number == 4001


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has none"),
        ("A fine game", "has none"),
        ("6a 9b 1c", 'Line 1 has "9b"'),
        ("6a\n\nh1\n1c", 'Line 3 has "h1"'),
        ("6a 12v0", '"12v0"'),
        ("6a 6b6c", '"6b6c"'),
        ("Move a card from stack 9 to freecell 0", "Line 1 is not a move"),
        ("ab " * 10_001, "up to 10,000 moves"),
        (" " * (MAX_MOVES_LENGTH + 1), "up to 250,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_a_solution_is_refused_with_the_cause(text, message):
    with pytest.raises(BadText, match=re.escape(message)):
        read_moves(text, DEAL_1)


PIECES = st.text("12345678abhkv \n.:#", max_size=4) | st.text()


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 4), PIECES), max_size=3))
def test_damaged_text_gives_legal_moves_or_one_line_of_refusal(edits):
    text = CLEAN
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        reading = read_moves(text, DEAL_1)
    except BadText as error:
        message = error.message
    else:
        assert after(DEAL_1, reading.moves, autoplay=reading.autoplay) == reading.board
        return
    assert message.isprintable()
