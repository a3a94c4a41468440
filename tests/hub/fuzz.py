"""Frames that are bad by construction, so that no part of the server is asked to judge them."""

import json
from contextlib import suppress

from freecell_race.engine import GameError, Move

PILES = [*(f"{kind}{n}" for kind in "tc" for n in range(10)), "f", "", "t", "t-1", "t٣", "T0", "f0"]
TEXTS = ["", " ", "\0", "\u202e", "%s{0}", "<b>", "../..", "{p0}", '"]', "é" * 65, "x" * 4000]
NUMBERS = [0, -1, 2**31, 2**53 + 1, 2**64, -(2**63) - 1, 10**400]
OTHERS = [None, 0.5, 1e308, [], [[]], {}, {"type": "ping"}]
NOISE = [*'{}[]",:\\\0\n-+.eE0', "\\u", "\\ud800", "NaN", "1e999", "\ufeff", "😀", "[" * 3000]
NOT_OF_TYPE = {
    str: [*NUMBERS, *OTHERS, True],
    int: [*TEXTS, *OTHERS, True, "1"],
    bool: [*TEXTS, *NUMBERS, *OTHERS],
    dict: [*TEXTS, *NUMBERS, None, [], True],
}
BAD_SETTINGS = {
    "variant": [*TEXTS, *NUMBERS, *OTHERS],
    "cells": [9, -1, 0.5, *TEXTS],
    "deal": [0, -1, 2**33, 10**400, *TEXTS],
    "seats": [65, *NUMBERS, *OTHERS],
    "time_limit": [4, *NUMBERS, *OTHERS],
    "name": ["\0", "x" * 41, *NUMBERS],
    "colour": ["red"],
}


class Fuzzer:
    """For a racer who has yet to move in `race`, which began as `game`."""

    def __init__(self, random, race, game):
        self._random, self._race, self._game = random, race, game
        self._sound = [
            {"type": "move", "race": race, "n": 1, "from": "t0", "to": "c0", "count": 1},
            {"type": "undo", "race": race, "n": 1},
            {"type": "restart", "race": race, "n": 1},
            {"type": "resign", "race": race},
            {"type": "hint", "race": race},
            {"type": "void", "race": race},
            {"type": "ready", "ready": True},
            {"type": "start", "without_absent": True},
            {"type": "lock", "locked": True},
            {"type": "add_bot", "strength": "steady"},
            {"type": "chat", "text": "Hello"},
            {"type": "react", "reaction": "👍"},
            {"type": "configure", "settings": {}},
            {"type": "bar", "player": "x", "barred": True},
            {"type": "hand_over", "player": "x"},
        ]

    def frame(self):
        kinds = self._mangled, self._mistyped, self._illegal_move, self._pointless
        (kind,) = self._random.choices(kinds, weights=(40, 35, 20, 5))
        return kind()

    def _mangled(self):
        """No longer JSON."""
        text = json.dumps(self._random.choice(self._sound))
        with suppress(ValueError, RecursionError):
            while True:
                at = self._random.randrange(len(text) + 1)
                rest = text[at + self._random.choice((0, 1, 5, 99)) :]
                text = text[:at] + self._random.choice(NOISE) + rest
                json.loads(text)
        return text[:4000]

    def _mistyped(self):
        message = dict(self._random.choice(self._sound))
        field = self._random.choice(list(message))
        wrong = NOT_OF_TYPE[type(message[field])]
        if field == "type":
            wrong = [*wrong, *TEXTS, "connect", "disconnect", "tick", "cast", "ack", "MOVE"]
        message[field] = self._random.choice(wrong)
        if self._random.random() < 0.3:
            message["id"] = self._random.choice([*NUMBERS, *OTHERS, *TEXTS[:-1]])
        return json.dumps(message)

    def _illegal_move(self):
        while True:
            source, target = self._random.choices([*PILES, *TEXTS[:-1]], k=2)
            count = self._random.choice([*range(-1, 9), *NUMBERS])
            try:
                self._game.play(Move(source, target, count))
            except GameError:
                return json.dumps({**self._sound[0], "from": source, "to": target, "count": count})
            self._game.undo()

    def _pointless(self):
        """Well formed, but about something that cannot be."""
        choice, text = self._random.choice, self._random.choice(TEXTS)
        setting = choice(list(BAD_SETTINGS))
        messages = [
            {"type": choice(["resign", "hint", "void", "undo", "restart"]), "race": text, "n": 1},
            {"type": choice(["remove", "hand_over"]), "player": text},
            {"type": "configure", "settings": {setting: choice(BAD_SETTINGS[setting])}},
            {"type": "chat", "text": choice(["", " ", "\0", "\u202e", "\ud800", "x" * 301])},
            {"type": "react", "reaction": text},
            {"type": choice(["start", "ready", "rematch", "add_bot"])},
            {"type": "undo", "race": self._race, "n": 1},
        ]
        return json.dumps(choice(messages))
