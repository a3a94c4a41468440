"""The solver, and what is built on it. Pure: no I/O, no clock, no randomness of its own.

Every argument and result can be pickled, so each function can run in another process.
"""

from .bots import BotRun, Turn, bot_run
from .hints import Hint, hint
from .lines import as_entered
from .pace import STRENGTHS, StrengthName
from .reviews import REVIEW_BUDGET, Review, review
from .solving import DEFAULT_BUDGET, Solution, Verdict, solve

__all__ = [
    "DEFAULT_BUDGET",
    "REVIEW_BUDGET",
    "STRENGTHS",
    "BotRun",
    "Hint",
    "Review",
    "Solution",
    "StrengthName",
    "Turn",
    "Verdict",
    "as_entered",
    "bot_run",
    "hint",
    "review",
    "solve",
]
