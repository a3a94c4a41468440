"""One line of a board, split into cards, gaps and other words."""

import re
from typing import NamedTuple

from ..cards import DECK, RANK, Card

SPELLINGS: dict[str, Card] = {
    spelling: card
    for card in DECK
    for rank in (card[0], str(RANK[card]), *("0" if card[0] == "T" else ""))
    for spelling in (rank + card[1], card[1] + rank)
}
"""Every way to write a card: its rank as a letter or a number, before or after its suit."""

_DELIMITER = re.compile(r"[\t,;|]")
_GAP = re.compile(r"--?|\.\.?|__?|\*\*?|XX|")


class Word(NamedTuple):
    text: str
    """Empty for an empty field between two delimiters."""
    start: int
    end: int

    @property
    def card(self) -> Card | None:
        return SPELLINGS.get(self.text)

    @property
    def is_other(self) -> bool:
        """Whether it is neither a card nor a mark in the place of one."""
        return not self.card and not _GAP.fullmatch(self.text)


def words_in(line: str) -> list[Word]:
    fields = _DELIMITER.split(line.replace("|", " ", 1) if line.startswith("|") else line)
    words, offset = [], 0
    for field in fields:
        found = [
            Word(match[0], offset + match.start(), offset + match.end())
            for match in re.finditer(r"\S+", field)
        ]
        words += found or [Word("", offset, offset)]
        offset += len(field) + 1
    return words


def cards_of(words: list[Word]) -> list[Card]:
    return [word.card for word in words if word.card]
