"""What the engine refuses."""

from typing import ClassVar

from ..phrases import Phrase, key_and_params, t


class GameError(ValueError):
    """A refusal, with a code for programs and a sentence for players."""

    _general: ClassVar[str] = ""
    """What other languages say when the message has no key of its own."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, str(message))
        self.code = code
        self.message = str(message)
        self.key, self.params = key_and_params(
            message if isinstance(message, Phrase) else self._general
        )

    def __str__(self) -> str:
        return self.message


class BadRules(GameError):
    """There is no such variant, number of cells or deal."""


class MalformedMove(GameError):
    """Not a move in any position, such as one from a pile that does not exist."""

    _general = t("That move is not allowed.")


class IllegalMove(GameError):
    """A move that the rules forbid in this position. A page explains why by its own rules."""

    _general = t("That move is not allowed.")
