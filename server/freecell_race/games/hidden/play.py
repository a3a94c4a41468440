"""One racer's game with face-down cards."""

from collections.abc import Iterator, Sequence

from ...engine import Card, IllegalMove, Move
from ..base import Auto, CardId, Piles, Shown, take_back
from .rules import HiddenRules, Layout, exposed, newly_exposed

_MOVES_A_MARK = 16
"""A server holds thousands of games, so each keeps few layouts; undo replays from the latest."""


class HiddenPlay:
    """Plays from a whole `deck`, or with none from the faces that it is told."""

    game = None

    def __init__(self, rules: HiddenRules, deck: Sequence[Card] = (), *, autoplay: bool) -> None:
        self.rules = rules
        self.autoplay = autoplay
        self.layout = rules.dealt
        self.faces: dict[CardId, Card] = {}
        """Those seen so far. The rules are never given the deck."""
        self.line: list[Move] = []
        self._deck = deck
        self._marks = [self.layout]
        self._blind_from: int | None = None
        """The first move of the line that turned a card whose face had not arrived."""
        self._look(self.layout)

    @property
    def moves(self) -> int:
        return sum(not isinstance(move, Auto) for move in self.line)

    @property
    def home(self) -> int:
        return self.layout.home

    @property
    def progress(self) -> int:
        return self.rules.progress(self.layout, self.faces)

    @property
    def won(self) -> bool:
        return self.layout.won

    @property
    def out_of_moves(self) -> bool:
        return self.rules.out_of_moves(self.layout, self.faces)

    @property
    def piles(self) -> Piles:
        return self.rules.piles(self.layout)

    @property
    def seen(self) -> Shown:
        return tuple(self.faces.items())

    def move(self, move: Move) -> Shown:
        moved = self.rules.moved(self.layout, move, self.faces)
        if isinstance(move, Auto) and move not in self.due():
            raise IllegalMove("not_due", "Autoplay would not make that move.")
        return self._enter(move, moved)

    def undo(self) -> None:
        if not self.line:
            raise IllegalMove("nothing_to_undo", "There is no move to take back.")
        take_back(self.line)
        self._replay_from(len(self.line))

    def restart(self) -> None:
        self.line.clear()
        self._replay_from(0)

    def learn(self, shown: Shown) -> None:
        self.faces.update(shown)
        if self._blind_from is not None:
            # A late face may have completed a run, which went home in the step that turned it.
            first, self._blind_from = self._blind_from, None
            self._replay_from(min(first, len(self.line)))

    def legal_moves(self) -> Iterator[Move]:
        return self.rules.legal_moves(self.layout, self.faces)

    def due(self) -> tuple[Auto, ...]:
        if not (self.autoplay and self.line):
            return ()
        last = next(move for move in reversed(self.line) if not isinstance(move, Auto))
        safe = self.rules.safe_moves(self.layout, last, self.faces)
        return tuple(Auto(move.source, move.target) for move in safe)

    def marked(self, move: Move) -> Move:
        """Marks the next move as `Auto` if autoplay would make it."""
        automatic = Auto(move.source, move.target, move.count)
        return automatic if automatic in self.due() else move

    def finish(self) -> tuple[Move, ...]:
        line = self.rules.finish(self.layout, self.faces)
        return self.as_entered(line) if line else ()

    def as_entered(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """Marks the moves of a line from here that autoplay would make, and plays none."""
        ahead = HiddenPlay(self.rules, self._deck, autoplay=self.autoplay)
        ahead.layout, ahead.faces, ahead.line = self.layout, dict(self.faces), list(self.line)
        for move in moves:
            ahead.move(ahead.marked(move))
        return tuple(ahead.line[len(self.line) :])

    def _enter(self, move: Move, moved: Layout) -> Shown:
        shown = self._look(moved, self.layout)
        self.layout = self.rules.settled(moved, self.faces)
        if self.layout is not moved:
            shown += self._look(self.layout, moved)
        self.line.append(move)
        if not len(self.line) % _MOVES_A_MARK:
            self._marks.append(self.layout)
        return shown

    def _look(self, layout: Layout, before: Layout | None = None) -> Shown:
        # With the deck, all that was exposed before has been seen.
        cards = newly_exposed(before, layout) if before and self._deck else exposed(layout)
        if not (unseen := [card for card in cards if card not in self.faces]):
            return ()
        if not self._deck:
            if self._blind_from is None:
                self._blind_from = len(self.line)
            return ()
        shown = tuple((card, self._deck[card]) for card in sorted(unseen))
        self.faces.update(shown)
        return shown

    def _replay_from(self, first: int) -> None:
        mark = first // _MOVES_A_MARK
        since = self.line[mark * _MOVES_A_MARK :]
        del self.line[mark * _MOVES_A_MARK :], self._marks[mark + 1 :]
        self.layout = self._marks[mark]
        if self._blind_from is not None and self._blind_from >= len(self.line):
            self._blind_from = None
        for move in since:
            self._enter(move, self.rules.moved(self.layout, move, self.faces))
