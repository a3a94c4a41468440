"""What the engine refuses."""

from ..phrases import key_and_params


class GameError(ValueError):
    """A refusal, with a code for programs and a sentence for players."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, str(message))
        self.code = code
        self.message = str(message)
        self.key, self.params = key_and_params(message)

    def __str__(self) -> str:
        return self.message


class BadRules(GameError):
    """There is no such variant, number of cells or deal."""


class MalformedMove(GameError):
    """Not a move in any position, such as one from a pile that does not exist."""


class IllegalMove(GameError):
    """A move that the rules forbid in this position."""
