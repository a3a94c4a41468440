"""How much of a room's chat is kept."""

from collections.abc import Sequence
from typing import NamedTuple

from .to_client import Chat


class ChatLimit(NamedTuple):
    """Reactions are counted apart, so that a flurry of them pushes out nothing that was typed."""

    typed: int
    reactions: int

    def latest(self, lines: Sequence[Chat]) -> list[Chat]:
        """Returns the lines that stay, in their order. add_chat.lua does the same in Redis."""
        room_for = {False: self.typed, True: self.reactions}
        kept = []
        for line in reversed(lines):
            room_for[line.reaction] -= 1
            if room_for[line.reaction] >= 0:
                kept.append(line)
        return kept[::-1]


KEPT_BY_ROOM = ChatLimit(typed=50, reactions=20)
KEPT_BY_CLIENT = ChatLimit(typed=200, reactions=50)
