"""Refusals whose English is made of pieces still read whole in another language."""

import json
import pickle
import random

import msgspec
import pytest
from starlette.exceptions import HTTPException

from freecell_race import catalogue
from freecell_race.bundled import LOCALES
from freecell_race.engine import GameError, Move, Rules, deal
from freecell_race.engine.text import read_board, write_board
from freecell_race.phrases import t
from freecell_race.protocol.decoding import decode
from freecell_race.race.refusal import Refusal
from freecell_race.race.text import clean_name
from freecell_race.web.errors import HANDLERS, refuse
from freecell_race.web.site.languages import Languages

GERMAN = Languages(LOCALES).named("de")
BOARD = deal(1, Rules.of())


def in_german(response):
    problem = json.loads(response.body)["error"]
    return GERMAN.say(t(problem["key"], **problem.get("params", {})))


@pytest.mark.parametrize(
    ("attempt", "english", "german"),
    [
        (
            lambda: clean_name("x" * 25),
            "A name has at most 24 characters, not 25.",
            "Verwende höchstens 24 Zeichen, nicht 25.",
        ),
        (
            lambda: read_board(write_board(BOARD).replace("TS", "QH"), BOARD.rules),
            "is missing the 10 of Spades (TS).",
            "Mehrfach auf dem Spielfeld: Q♥. Nicht vorhanden: 10♠.",
        ),
        (
            lambda: catalogue.draw(Rules.of("bakers", 0), random.Random(1), difficulty="easy"),
            "We know no easy deal of Baker's Game with no cells.",
            "So ein Spiel kennen wir nicht. Ändere die Regeln oder wähle ein Spiel nach Nummer.",
        ),
        (
            lambda: BOARD.play(Move("c0", "t0", 1)),
            "That cell is empty.",
            "Dieser Zug ist nicht erlaubt.",
        ),
        (
            lambda: decode(msgspec.json.Decoder(int), '"{one}"'),
            "Expected `int`, got `str`",
            "Der Server hat diese Anfrage nicht verstanden.",
        ),
    ],
)
def test_a_refusal_keeps_its_english_and_reads_in_german(attempt, english, german):
    with pytest.raises((Refusal, GameError)) as refused:
        attempt()
    # The solver's refusals come from another process.
    response = refuse(pickle.loads(pickle.dumps(refused.value)))
    assert english in json.loads(response.body)["error"]["message"]
    assert in_german(response) == german


def test_an_address_with_no_route_is_refused_in_german_too():
    response = HANDLERS[HTTPException](None, HTTPException(404))
    assert response.status_code == 404
    assert in_german(response) == "Der Server hat diese Anfrage nicht verstanden."


def test_json_that_would_overflow_the_stack_is_refused():
    """From Python 3.14 the limit is the stack's size, so a request may be too small to reach it."""
    with pytest.raises(Refusal, match="nested too deeply"):
        decode(msgspec.json.Decoder(), b"[" * 5_000_000)
