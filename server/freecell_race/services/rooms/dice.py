"""The chance that rooms and bots draw on."""

import random

from ... import catalogue
from ...engine import GameError
from ...race.race import UNDRAWN
from ...race.refusal import Refusal
from ...race.room import Room
from ...store import keys


class RealDice:
    def __init__(self) -> None:
        self._random = random.SystemRandom()

    def deal(self, room: Room) -> int:
        rules, difficulty = room.settings.game.rules, room.settings.difficulty
        if rules is None:  # Only a search finds one, and a decision cannot wait for it.
            return UNDRAWN
        try:
            avoid = catalogue.worth_avoiding(rules, difficulty, room.deals)
            return catalogue.draw(rules, self._random, difficulty=difficulty, avoid=avoid)
        except GameError as error:
            raise Refusal(error.code, error.message, key=error.key, params=error.params) from None

    def new_id(self, code: str) -> str:
        return keys.new_id(code)
