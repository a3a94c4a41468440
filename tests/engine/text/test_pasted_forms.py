"""Random positions and lines of play, written in every form that is read, and read back."""

import random
import re
from itertools import product, zip_longest

import pytest

from freecell_race.engine import CELLS, DECK, HOME, MAX_DEAL, Rules, deal
from freecell_race.engine.cards import RANK, card_of
from freecell_race.engine.text import (
    BadText,
    read_board,
    read_deal_number,
    read_moves,
    rules_named_in,
    write_board,
    write_moves,
    write_rules,
)
from tests.support.boards import moves
from tests.support.fc_solve import fc_solve
from tests.support.oracle import moves_of, rows, solution
from tests.support.positions import ALL_RULES, after, opening_of, random_moves

STANDARD = Rules.of()
DEAL_1 = deal(1, STANDARD)
WIN = write_moves(DEAL_1, solution(1), autoplay=False)
SYMBOL = dict(zip("CDHS", "♣♦♥♠", strict=True))

SPELLINGS = {
    "TD": str,
    "td": str.lower,
    "DT": lambda card: card[::-1],
    "0D": lambda card: card.replace("T", "0"),
    "1D": lambda card: card.replace("A", "1"),
    "10♦": lambda card: card[0].replace("T", "10") + SYMBOL[card[1]],
    "♦10": lambda card: SYMBOL[card[1]] + card[0].replace("T", "10"),
    "D13": lambda card: f"{card[1]}{RANK[card]}",
}


def random_positions():
    """Openings, middle games and endings, under every set of rules."""
    rng = random.Random(11)
    for rules in ALL_RULES * 3:
        opening = deal(rng.randint(1, MAX_DEAL), rules)
        yield after(opening, random_moves(opening, rng.choice([0, 1, 3, 30]), rng.random()))
    for row in rng.choices(rows("solutions"), k=120):
        line = moves_of(row)
        position = after(opening_of(row), line[: rng.randrange(len(line))])
        yield after(position, random_moves(position, rng.randint(0, 4), rng.random()))


POSITIONS = [position for position in random_positions() if any(position.columns)]


def homes(position):
    return [card_of(rank, suit) if rank else None for suit, rank in enumerate(position.foundations)]


def line_of(cards, spell, gap="--", between=" "):
    width = 0 if between != " " else max(len(spell(card)) for card in DECK)
    return between.join((spell(card) if card else gap).rjust(width) for card in cards).rstrip(" ")


def headings(position, spell, between="\n"):
    cells, home = line_of(position.cells, spell), line_of(homes(position), spell)
    return f"Free cells: {cells}{between}Home cells: {home}\n"


def top_row(position, spell, **style):
    return line_of([*position.cells, *homes(position)], spell, **style) + "\n"


def as_columns(position, spell, lead=": "):
    lines = enumerate(position.columns, 1)
    return "".join(lead.format(n) + " ".join(map(spell, column)) + "\n" for n, column in lines)


def as_rows(position, spell, **style):
    return "".join(line_of(row, spell, **style) + "\n" for row in zip_longest(*position.columns))


def columns_form(lead, between="\n"):
    return lambda p, spell: headings(p, spell, between) + as_columns(p, spell, lead)


CSV = {"gap": "", "between": ","}
EXACT_FORMS = {
    "colons": columns_form(": "),
    "numbers": columns_form("{}. "),
    "piles": columns_form("Pile {}: "),
    "C1": columns_form("C{}: "),
    "headings on one line": columns_form("Column {} ", between="   "),
    "rules named": lambda p, spell: columns_form(": ")(p, spell) + write_rules(p.rules),
    "rows with dashes": lambda p, spell: headings(p, spell) + as_rows(p, spell),
    "a spreadsheet": lambda p, spell: (
        headings(p, spell) + "C1,C2,C3,C4,C5,C6,C7,C8\n" + as_rows(p, spell, **CSV)
    ),
    "a top row": lambda p, spell: top_row(p, spell) + "\n" + as_rows(p, spell),
    "a top row with no space under it": lambda p, spell: top_row(p, spell) + as_rows(p, spell),
    "a top row in a spreadsheet": lambda p, s: (
        top_row(p, s, **CSV) + ",,,\n" + as_rows(p, s, **CSV)
    ),
}
# In these, some positions look just like others.
LOOSE_FORMS = {
    "bare columns": columns_form(""),
    "rows with spaces": lambda p, spell: headings(p, spell) + as_rows(p, spell, gap=""),
    "a top row over spaces": lambda p, spell: top_row(p, spell) + "\n" + as_rows(p, spell, gap=""),
    "a top row with spaces": lambda p, spell: (
        top_row(p, spell, gap="") + "\n" + as_rows(p, spell, gap="")
    ),
    "unlabelled cells": lambda p, spell: (
        f"Home: {line_of(homes(p), spell)}\n{line_of(p.cells, spell)}\n\n"
        + as_rows(p, spell, gap="")
    ),
}


def read_back(form):
    """Each position, its text, and what is read from it: a position or a refusal."""
    rng = random.Random(5)
    for position in POSITIONS:
        text = form(position, rng.choice(list(SPELLINGS.values())))
        try:
            yield position, text, read_board(text, position.rules)
        except BadText as refusal:
            yield position, text, refusal


def test_the_positions_are_of_every_kind():
    assert {position.rules for position in POSITIONS} == set(ALL_RULES)
    kinds = {(() in p.columns, any(p.cells), p.home > 0) for p in POSITIONS}
    assert kinds >= set(product([False, True], repeat=3)) - {
        (True, False, False),
        (True, True, False),
    }


@pytest.mark.parametrize("form", EXACT_FORMS.values(), ids=EXACT_FORMS)
def test_any_position_is_read_back(form):
    for position, text, read in read_back(form):
        assert read == position, text


@pytest.mark.parametrize("form", LOOSE_FORMS.values(), ids=LOOSE_FORMS)
def test_a_form_that_leaves_doubt_is_never_misread(form):
    for position, text, read in read_back(form):
        assert read == position or getattr(read, "code", "") == "ambiguous_layout", (text, read)


@pytest.mark.parametrize("played", ["1a", "8a", "8a 8b", "6a 6b", "5a 6b 7c 8d"])
def test_a_top_row_over_seven_rows_is_not_an_eighth_column(played):
    position = after(DEAL_1, moves(played), autoplay=True)
    text = top_row(position, str) + "\n" + as_rows(position, str, gap="")
    assert read_board(text, STANDARD) == position


@pytest.mark.parametrize("number", [1, 617, 2**31 + 5, MAX_DEAL])
@pytest.mark.parametrize("variant", ["freecell", "eight_off"])
def test_a_numbered_deal_may_be_on_one_line_but_its_columns_may_not(number, variant):
    opening = deal(number, STANDARD)
    rules = Rules.of(variant)
    assert read_board(" ".join(as_rows(opening, str, gap="").split()), rules) == deal(number, rules)
    with pytest.raises(BadText, match="on one line"):
        read_board(" ".join(as_columns(opening, str, "").split()), rules)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_board_that_names_its_rules_is_not_read_under_others(rules):
    text = write_board(deal(1, rules)) + write_rules(rules)
    assert rules_named_in(text) == rules
    with pytest.raises(BadText, match=f"is for {rules.variant.title}"):
        read_board(text, ALL_RULES[ALL_RULES.index(rules) - 1])


def test_eight_cells_are_not_squeezed_into_four():
    with pytest.raises(BadText, match="shows 8 cells, and this game has 4"):
        read_board(write_board(deal(1, Rules.of("eight_off"))), STANDARD)


def by_card(opening, line, home, cell, column):
    for move in line:
        card = opening.cards_in(move.source)[-move.count]
        if move.target == HOME or move.target in CELLS:
            yield f"{card} {home if move.target == HOME else cell}"
        else:
            yield f"{card} to {(opening.cards_in(move.target) or [column])[-1]}"
        opening = opening.play(move)


@pytest.mark.parametrize(
    ("between", "places"),
    [
        ("\n", ("out", "to temp", "empty pile")),
        (", ", ("home", "to a free cell", "an empty column")),
        (".\n", ("-> foundation", "-> cell", "space")),
    ],
)
def test_moves_may_name_their_cards(between, places):
    for row in random.Random(3).sample(rows("solutions"), 8):
        opening, line = opening_of(row), moves_of(row)
        reading = read_moves(between.join(by_card(opening, line, *places)), opening)
        assert (reading.board.won, len(reading.moves), reading.fault) == (True, len(line), None)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("6S to 7H", "No column ends with the 7 of Hearts."),
        ("6S to space", "No column is empty."),
        ("6S cell, 9C cell, 2H cell, 6H cell, TC cell", "No cell is empty."),
        ("3D cell, 2C cell, AC home, AC home", "The Ace of Clubs is already home."),
        ("6D to cell", "Those cards are not a run"),
    ],
)
def test_a_card_that_cannot_go_there_says_why(text, reason):
    assert read_moves(text, DEAL_1, autoplay=False).fault.reason.startswith(reason)


def counted(between):
    return "".join(f"{n}{between}{move}\n" for n, move in enumerate(WIN.split(), 1))


AROUND_MOVES = {
    "a game number": f"Game #1: {WIN}",
    "a game number and no colon": f"FreeCell Deal 12 {WIN}",
    "a bare number": f"#1 {WIN}",
    "a long label": f"My best try at #1 so far: {WIN}",
    "a count after a label": f"Moves: 82\n{WIN}Time: 12:34",
    "under rows": as_rows(DEAL_1, str, gap="") + "\n" + WIN,
    "under columns": as_columns(DEAL_1, SPELLINGS["10♦"], "{}: ") + WIN,
    "over rows": WIN + as_rows(DEAL_1, str),
    "under a copied board": write_board(DEAL_1) + write_rules(STANDARD) + WIN,
    "a code fence": f"```csv\n{WIN}```",
    "a short title in another script": f"解答\n{WIN}",
    "f for home": WIN.replace("h", "F"),
    "hyphens": re.sub(r"\b(\w)(\w)", r"\1-\2", WIN),
    "arrows": re.sub(r"\b(\w)(\w)", r"\1→\2", WIN),
    "counted": counted(" "),
    "counted in a spreadsheet": "n,move\n" + counted(","),
}


@pytest.mark.parametrize("text", AROUND_MOVES.values(), ids=AROUND_MOVES)
def test_no_move_is_lost_or_gained_by_what_surrounds_them(text):
    assert read_moves(text, DEAL_1) == read_moves(WIN, DEAL_1)


def test_a_top_row_is_not_taken_for_a_move():
    position = after(DEAL_1, moves("3a"))
    text = top_row(position, str) + as_rows(position, str) + "1b"
    assert list(read_moves(text, position).moves) == moves("1b")


def test_f_is_a_cell_where_there_is_one():
    assert read_moves("1f", deal(1, Rules.of(cells=6))).moves[0].target == "c5"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("then I went on with 6a 6b 1c and it was fine\n2d", 'Line 1 has "then"'),
        ("6S to cell\n9C to tmp", "Line 2 is not a move"),
        ("6S to cell\n9X to cell", "Line 2 is not a move"),
    ],
)
def test_moves_are_not_dropped_as_prose(text, cause):
    with pytest.raises(BadText, match=cause):
        read_moves(text, DEAL_1)


def test_moves_after_the_win_are_counted_as_spare():
    reading = read_moves(WIN + "12 34", DEAL_1)
    assert (reading.board.won, len(reading.moves), reading.spare) == (True, len(solution(1)), 2)


@pytest.mark.parametrize("options", ["", "-p -t"])
def test_freecell_solvers_boards_earn_advice(options):
    text = write_board(DEAL_1) + write_rules(STANDARD)
    with pytest.raises(BadText, match="Add -m"):
        read_moves(fc_solve(text, STANDARD, *options.split()), DEAL_1)


@pytest.mark.parametrize("row", rows("deal-numbers"), ids=lambda row: ascii(row["typed"]))
def test_a_deal_number_is_read_as_typed(row):
    if row["deal"] is None:
        with pytest.raises(BadText, match="A deal is a number"):
            read_deal_number(row["typed"])
    else:
        assert read_deal_number(row["typed"]) == row["deal"]
