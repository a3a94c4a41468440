"""The ledger, and the books that are made from it: leaderboards, ratings and careers.

The ledger is the truth. Its entries are posted to the books in order, each once, by whichever hub
comes first. A rebuild posts them all to a new edition of the books, which then replaces the old.
A void or a lifted ban revises the live edition instead, where it can.
"""

from .bookkeeper import Bookkeeper, Overtaken
from .books import Books, Ranked, Ranking
from .ledger import Ledger

__all__ = ["Bookkeeper", "Books", "Ledger", "Overtaken", "Ranked", "Ranking"]
