import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_race.engine import DECK, Rules, deal
from freecell_race.engine.text import MAX_BOARD_LENGTH, BadText, decode, read_board, write_board
from tests.support.boards import board, moves
from tests.support.positions import after, positions

STANDARD = Rules.of()
DEAL_1 = deal(1, STANDARD)


def as_columns(position):
    return "".join(" ".join(column) + "\n" for column in position.columns)


def as_rows(position, gap="  ", between=" "):
    rows = zip_longest(*position.columns, fillvalue=gap)
    return "".join(between.join(row).rstrip(" ") + "\n" for row in rows)


def headings(position):
    return "".join(write_board(position).splitlines(keepends=True)[:2])


def with_suits(symbols):
    marks = dict(zip("CDHS", symbols, strict=True))
    return lambda text: re.sub(r"\b([\dTJQKA])([CDHS])\b", lambda m: m[1] + marks[m[2]], text)


def each_line(template):
    return lambda text: "".join(template.format(line) + "\n" for line in text.splitlines())


HABITS = {
    "clean": str,
    "tens": lambda text: re.sub(r"\bT([CDHS])|(?<=-)T", r"10\1", text),
    "lower case": str.lower,
    "suit symbols": with_suits("♣♦♥♠"),
    "hollow symbols": with_suits("♧♢♡♤"),
    "emoji": with_suits([symbol + "\ufe0f" for symbol in "♣♦♥♠"]),
    "commas": lambda text: text.replace(" ", ","),
    "commas and spaces": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "wide spaces": lambda text: text.replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "a title": lambda text: f"FreeCell #617, as played in 2D\n=====\n{text}",
    "a title like a heading": lambda text: f"Freecell: game 1\n{text}",
    "column numbers": lambda text: f"1 2 3 4 5 6 7 8\n{text}",
    "a note": lambda text: f"{text}\nGood luck!",
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "one blank line": lambda text: text.replace("\n", "\n\n", 1),
    "a byte order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "indented": each_line("    {}"),
    "indented by a tab": each_line("\t{}"),
    "trailing commas": each_line("{},,"),
    "quoted": each_line('"{}"'),
    "a code fence": lambda text: f"```\n{text}```",
}
habits = pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)


def refusal(text, rules=STANDARD):
    with pytest.raises(BadText) as error:
        read_board(text, rules)
    return error.value


@habits
@pytest.mark.parametrize("colons", [str, each_line(": {}")], ids=["bare", "colons"])
@pytest.mark.parametrize("layout", [as_columns, as_rows])
def test_every_ordinary_form_of_a_deal_reads_the_same(layout, colons, habit):
    assert read_board(habit(colons(layout(DEAL_1))), STANDARD) == DEAL_1


@settings(max_examples=500)
@given(positions(), st.sampled_from(list(HABITS)))
def test_any_position_survives_writing_and_every_habit(position, habit):
    assert read_board(HABITS[habit](write_board(position)), position.rules) == position


def test_an_eight_off_game_with_gaps_in_the_cells_and_an_empty_column_survives():
    position = board(
        "7H", "", "KH QH JH TH", "QS", cells="- 6H - 8H - - 9H KS", variant="eight_off"
    )
    assert write_board(position).splitlines()[:4] == [
        "Foundations: H-5 C-K D-K S-J",
        "Freecells: - 6H - 8H - - 9H KS",
        ": 7H",
        ":",
    ]
    assert read_board(write_board(position), position.rules) == position


@pytest.mark.parametrize("layout", [as_columns, as_rows])
def test_a_deal_of_eight_off_reads_either_way(layout):
    opening = deal(5, Rules.of("eight_off"))
    assert read_board(headings(opening) + layout(opening), opening.rules) == opening


def test_short_headings_and_untouched_suits_left_out():
    position = after(DEAL_1, moves("6a 6b"), autoplay=True)
    text = f"Founds: C-2 S-A\nFC: 3D\n{as_columns(position)}"
    assert read_board(text, STANDARD) == position
    assert read_board(text.replace("C-2 S-A", "2C AS"), STANDARD) == position


@pytest.mark.parametrize(("gap", "between"), [("  ", " "), ("--", " "), ("", ","), ("", "\t")])
def test_rows_from_the_middle_of_a_game_are_read_by_their_gaps(gap, between):
    position = after(DEAL_1, moves("6a 6b 1c"), autoplay=True)
    assert read_board(headings(position) + as_rows(position, gap, between), STANDARD) == position


def test_gaps_in_a_last_row_of_four_are_believed():
    text = as_rows(DEAL_1).replace("6S 9C 2H 6H", "- - - - 6S 9C 2H 6H")
    assert [len(column) for column in read_board(text, STANDARD).columns] == [6] * 4 + [7] * 4


@settings(max_examples=500)
@given(positions(), st.sampled_from(["  ", "--", ""]), st.booleans())
def test_rows_are_read_rightly_or_refused(position, gap, squeezed):
    rows = as_rows(position, gap, "," if gap == "" else " ")
    try:
        read = read_board(
            headings(position) + (re.sub(" +", " ", rows) if squeezed else rows), position.rules
        )
    except BadText as error:
        read = error.code
    assert read in (position, "ambiguous_layout")


def test_a_blank_line_can_be_an_empty_column():
    position = board("KS", "", "KH QS", "JS", "QH", "KD", "KC", "QD")
    assert read_board(headings(position) + as_columns(position), STANDARD) == position


@pytest.mark.parametrize(
    "text",
    [
        " ".join(DECK),
        "FC: 6S\n" + as_rows(DEAL_1).replace("6S ", ""),
        as_columns(DEAL_1).replace("\n", " ", 1),
        "Founds: H-Q C-Q D-Q S-Q\nKS KH\nKD KC",
    ],
    ids=["one line", "a short row", "seven columns", "two lines"],
)
def test_an_unclear_layout_is_not_guessed(text):
    assert refusal(text).code == "ambiguous_layout"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("AS ", "", "The board is missing the Ace of Spades (AS)."),
        ("AS", "AS AS", "The board has the Ace of Spades (AS) more than once."),
        (
            "QH",
            "QD",
            "has the Queen of Diamonds (QD) more than once, and is missing the Queen of H",
        ),
        ("QH", "QX", 'Line 6 has "QX", which is not a card such as TD or 7S.'),
        ("QH", "\x1b" + "X" * 99, f'"?{"X" * 19}..."'),
        ("S-0", "S-A", "has the Ace of Spades (AS) more than once"),
        ("S-0", "H-0", "The foundation H is given twice."),
    ],
)
def test_a_slip_is_named(old, new, message):
    assert message in refusal(write_board(DEAL_1).replace(old, new)).message


def test_more_cards_in_cells_than_there_are_cells():
    text = write_board(after(DEAL_1, moves("1a 2b 3c")))
    assert "fills 3 of the cells, and this game has 2" in str(refusal(text, Rules.of(cells=2)))


def test_the_size_limit_is_exact():
    text = write_board(DEAL_1).ljust(MAX_BOARD_LENGTH)
    assert read_board(text, STANDARD) == DEAL_1
    assert refusal(text + " ").code == "too_long"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_in_any_usual_encoding(encoding):
    assert (
        read_board(decode(f"Donne préférée\n{as_rows(DEAL_1)}".encode(encoding)), STANDARD)
        == DEAL_1
    )


PIECES = [
    *DECK[:6],
    "10",
    "H-",
    "H-1",
    ":",
    "\n",
    " ",
    ",",
    "|",
    "-",
    "--- ",
    "FC:",
    "Founds:",
    "²",
]
EDITS = st.tuples(st.integers(0, 300), st.integers(0, 4), st.sampled_from(PIECES) | st.text())


@settings(max_examples=600)
@given(positions(), st.booleans(), st.lists(EDITS, min_size=1, max_size=3))
def test_damaged_text_gives_a_whole_deck_or_one_line_of_refusal(position, rows, edits):
    text = headings(position) + as_rows(position) if rows else write_board(position)
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        read = read_board(text, position.rules)
    except BadText as error:
        message = error.message
    else:
        cards = [card for pile in (*read.columns, read.cells) for card in pile if card]
        assert len(set(cards)) == len(cards) == len(DECK) - read.home
        assert (len(read.columns), len(read.cells)) == (8, position.rules.cells)
        return
    assert message.isprintable()
