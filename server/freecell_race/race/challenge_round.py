"""What a room and its race know of the challenge that they are part of."""

from msgspec import Struct

from ..phrases import t
from .refusal import Refusal


class ChallengeRound(Struct, frozen=True):
    id: str
    """The challenge's."""
    round: int
    """From 1."""
    rounds: int
    closes_at: int
    """No attempt begins from then on."""
    live: bool = False
    """A club is racing it together."""


def challenge_closed() -> Refusal:
    return Refusal("challenge_closed", t("This challenge has closed."))


def round_played() -> Refusal:
    return Refusal("already_played", t("You have had your attempt at this round."))
