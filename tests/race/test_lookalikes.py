"""Which names are numbered beside each other."""

import pytest

from freecell_race.race.text import told_apart


@pytest.mark.parametrize(
    ("seated", "newcomer"),
    [
        ("Tom", "T\N{CYRILLIC SMALL LETTER O}m"),
        ("Tom", "t\N{CYRILLIC SMALL LETTER O}m"),
        ("Tom", "\N{CYRILLIC CAPITAL LETTER TE}om"),
        ("Ann", "\N{GREEK CAPITAL LETTER ALPHA}nn"),
        ("Zoë", "Zo\N{CYRILLIC SMALL LETTER IO}"),
        ("Ian", "\N{CYRILLIC CAPITAL LETTER BYELORUSSIAN-UKRAINIAN I}an"),
        ("Юлия", "Юлия".upper()),
        ("エリ", "\N{CJK UNIFIED IDEOGRAPH-5DE5}リ"),
        ("O'Neil", "O\N{RIGHT SINGLE QUOTATION MARK}Neil"),
        ("Bill", "BiII"),
        ("Bill", "BILL"),
        ("BOB", "B0B"),
    ],
)
def test_a_lookalike_is_numbered_whichever_came_first(seated, newcomer):
    assert told_apart(newcomer, [seated]) == f"{newcomer} (2)"
    assert told_apart(seated, [newcomer, f"{newcomer} (2)"]) == f"{seated} (3)"


def test_ordinary_names_that_differ_are_left_alone():
    names = """Arnie Amie Marnie Mamie Ian Lan Ali All Zoë Zoe Søren Soren Łukasz Lukasz Çan Can
        Tom Том Даша Паша Лена Пена Юля Оля 李明 李朋 민수 민서 עידו עידן نور نوز
        किरण करण P1 P2 👍 👎"""
    seated = []
    for name in names.split():
        assert told_apart(name, seated) == name
        seated.append(name)
