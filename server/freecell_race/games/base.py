"""What the rest of the server may ask of a game."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from ..engine import Card, Game, Move, Pile, Rules
from ..solver import BotRun, Hint, Review, Solution, StrengthName
from ..solver.pace import Chance

CardId: TypeAlias = int
"""A card's place in the shuffled deck, from 0. It says nothing of the face."""

Shown: TypeAlias = tuple[tuple[CardId, Card], ...]


class Stack(NamedTuple):
    cards: tuple[CardId, ...]
    """From the bottom to the top."""
    down: int = 0
    """How many of them, from the bottom, are face down."""


Piles: TypeAlias = dict[Pile, Stack]


class Auto(Move, frozen=True, gc=False):
    """A move that a client makes for autoplay. It is not counted, and is undone with the last."""


def take_back(line: list[Move]) -> None:
    """Removes what one undo takes back: the player's last move, and the `Auto` moves after it."""
    while isinstance(line.pop(), Auto):
        pass


class Play(Protocol):
    """One racer's game. A refusal is a `GameError`, and leaves the game as it was."""

    @property
    def moves(self) -> int:
        """The length of the line that stands, without automatic moves."""

    @property
    def home(self) -> int: ...

    @property
    def progress(self) -> int:
        """From 0 at the deal to 100 at the win. It depends only on what lies face up."""

    @property
    def won(self) -> bool: ...

    @property
    def out_of_moves(self) -> bool:
        """Whether the game is not won, and nothing but undo or restart can change it."""

    @property
    def piles(self) -> Piles: ...

    @property
    def game(self) -> Game | None:
        """The engine's game behind this play, if its type has the engine's `rules`."""

    @property
    def seen(self) -> Shown:
        """Every face shown so far, in order. It only grows: undo and restart keep it."""

    def move(self, move: Move) -> Shown:
        """Makes a move, and returns the faces that it shows for the first time."""

    def undo(self) -> None: ...

    def restart(self) -> None: ...

    def learn(self, shown: Shown) -> None:
        """Takes in faces from the server, before or after the move that turns them."""

    def legal_moves(self) -> Iterator[Move]: ...

    def due(self) -> tuple[Auto, ...]:
        """Lists the moves that a client may send for autoplay. Make one, then ask again."""

    def finish(self) -> tuple[Move, ...]:
        """Gives the moves that win if the rest plays itself, and otherwise none."""


class GameType(Protocol):
    """A variant with its number of cells. A search's `budget` counts positions."""

    @property
    def id(self) -> str:
        """Such as `freecell:4` or `spider_2:0`. It is part of stored keys."""

    @property
    def variant(self) -> str: ...

    @property
    def cells(self) -> int: ...

    @property
    def title(self) -> str: ...

    @property
    def cards(self) -> int:
        """How many are home in a win."""

    @property
    def hidden(self) -> bool:
        """Whether some cards start face down."""

    @property
    def max_deal(self) -> int: ...

    @property
    def boards(self) -> Literal["open", "sealed"]:
        """The default for the setting."""

    @property
    def ranking(self) -> Literal["home", "progress"]:
        """The default for the setting."""

    @property
    def length(self) -> int:
        """How many times FreeCell's time limit and grace suit it."""

    @property
    def fastest_ms_a_move(self) -> int:
        """No person wins with a lower average over `Play.moves`."""

    @property
    def rules(self) -> Rules | None:
        """The engine's rules, if the catalogue and the text formats cover this game."""

    def deck(self, deal: int) -> tuple[Card, ...]:
        """Gives every face of a deal, by id. Raises `BadRules` if there is no such deal."""

    def opening(self, deal: int) -> Shown:
        """Gives the faces that are up at the start."""

    def start(self, deal: int, *, autoplay: bool) -> Play:
        """Begins a play that holds the whole deck, as the server's does."""

    def follow(self, seen: Shown, *, autoplay: bool) -> Play:
        """Begins a play that knows only these faces, the opening's among them, and learns more."""

    def draw(self, chance: Chance, up_to: int | None = None) -> int:
        """Searches for a deal that `solve` wins. Whoever can foresee `chance` knows its cards.

        A number `up_to` a limit is easier to share, but its face-up cards give it away.
        """

    def solve(self, deal: int, budget: int = ...) -> Solution:
        """Settles a deal for a player who knows every card. The line has every move explicit."""

    def hint(self, seen: Shown, line: Sequence[Move], *, autoplay: bool, budget: int = ...) -> Hint:
        """Suggests what to play after `line`, the moves that stand, from the faces seen alone."""

    def review(
        self, deal: int, line: Sequence[Move], *, autoplay: bool, budget: int = ...
    ) -> Review:
        """Finds the move that lost a game. It uses every card, so it is not for a running race."""

    def bot_run(
        self,
        deal: int,
        strength: StrengthName,
        chance: Chance,
        *,
        autoplay: bool,
        undo: bool,
        budget: int = ...,
    ) -> BotRun:
        """Works out a bot's whole game, at a person's pace."""
