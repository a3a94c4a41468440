"""What the search dislikes in a position, and how much. benchmarks/solver_tuning.py fits these."""

from typing import NamedTuple

from ..engine import Rules


class Weights(NamedTuple):
    """The cost of each feature. The search always continues from its cheapest position."""

    move: float
    """A move made so far, other than one home."""
    card: float
    """A card that is not home."""
    misfit: float
    """A card that does not build on the one that it covers."""
    blocker: float
    """A misfit with a lower card somewhere under it."""
    gap: float
    """Each rank by which a blocker exceeds the lowest card under it."""
    run_blocker: float
    """A card that builds on the one that it covers, with a lower card somewhere under it."""
    suit_blocker: float
    """A card with a lower one of its own suit somewhere under it."""
    buried: float
    """Each lower card under a card."""
    base: float
    """Each rank by which a column's first card falls short of a King."""
    digging: float
    """Each card over one that could go home next."""
    cell: float
    """A cell in use."""
    cell_rank: float
    """Each rank of a card in a cell."""
    column: float
    """A column in use."""
    cramp: float
    """Divided by one more than the number of empty cells and columns."""


# Each was fitted: for short lines with four cells, for speed with two or three, and by suit.
_ROOMY = Weights(1, 0.7, 1, 0.55, 0.03, 0.18, 0.12, 0.04, 0.06, 0.34, 0.5, 0.03, 0.7, 8)
_CRAMPED = Weights(1, 1.6, 0.9, 1.1, 0.066, 0.35, 0.33, 0.075, 0.064, 0.35, 2.6, 0.036, 1.8, 6)
_BY_SUIT = Weights(1, 1.6, 0.95, 1.3, 0.05, 0.34, 0.33, 0.14, 0.043, 0.78, 2.7, 0.075, 0.7, 7)

# These two are lopsided on purpose, so that they do not fall into the same traps.
_DIGGING = Weights(1, 3, 0.5, 0.5, 0.02, 0.1, 0.3, 0.02, 0.02, 1.2, 1.5, 0.02, 1.5, 8)
_SORTING = Weights(1, 0.3, 2.5, 2, 0.1, 0.8, 0.5, 0.3, 0.2, 0.05, 1, 0.1, 0.5, 10)


def weights_for(rules: Rules) -> tuple[Weights, ...]:
    """The best weights for these rules, then others for the deals on which those go astray."""
    if rules.variant.by_suit:
        return _BY_SUIT, _ROOMY, _DIGGING, _SORTING
    if rules.cells < 3:
        return _CRAMPED, _ROOMY, _DIGGING, _SORTING
    return _ROOMY, _CRAMPED, _DIGGING, _SORTING
