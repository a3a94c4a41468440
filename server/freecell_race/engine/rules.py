"""The variants, and the rules of one game: a variant with a number of cells."""

from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from ..phrases import shown_as, t, tn
from .cards import RANK, RED, SUIT, Card
from .errors import BadRules

VariantName: TypeAlias = Literal["freecell", "bakers", "eight_off"]

MAX_CELLS = 8


@dataclass(frozen=True, slots=True)
class Variant:
    name: VariantName
    title: str
    by_suit: bool
    kings_only: bool = False
    """Only a King, or a run on one, may go into an empty column."""
    usual_cells: int = 4
    fixed_cells: bool = False
    starts_in_cells: tuple[int, ...] = ()
    """The cells that receive the last cards of the deal."""


VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (
        Variant("freecell", "FreeCell", by_suit=False),
        Variant("bakers", "Baker's Game", by_suit=True),
        Variant(
            "eight_off",
            "Eight Off",
            by_suit=True,
            kings_only=True,
            usual_cells=8,
            fixed_cells=True,
            starts_in_cells=(0, 2, 4, 6),
        ),
    )
}


@dataclass(frozen=True, slots=True)
class Rules:
    variant: Variant
    cells: int

    @classmethod
    def of(cls, variant: str = "freecell", cells: int | None = None) -> Self:
        """The rules by name, with the variant's usual number of cells unless one is given."""
        found = VARIANTS.get(variant)
        if found is None:
            raise BadRules(
                "bad_variant", t("The variant must be one of {names}.", names=", ".join(VARIANTS))
            )
        if cells is None:
            cells = found.usual_cells
        if found.fixed_cells and cells != found.usual_cells:
            raise BadRules(
                "bad_cells",
                shown_as(
                    f"{found.title} is played with {found.usual_cells} cells, not {cells}.",
                    tn(
                        "This variant is played with {n} cell.",
                        "This variant is played with {n} cells.",
                        found.usual_cells,
                    ),
                ),
            )
        if not 0 <= cells <= MAX_CELLS:
            raise BadRules(
                "bad_cells",
                t("A game has 0 to {most} cells, not {cells}.", most=MAX_CELLS, cells=cells),
            )
        return cls(found, cells)

    @property
    def id(self) -> str:
        """Such as `freecell:4`."""
        return f"{self.variant.name}:{self.cells}"

    def builds(self, card: Card, onto: Card) -> bool:
        """Whether `card` may lie on `onto` in a column."""
        if RANK[card] + 1 != RANK[onto]:
            return False
        if self.variant.by_suit:
            return SUIT[card] == SUIT[onto]
        return (card in RED) != (onto in RED)

    def run_limit(self, empty_cells: int, spare_columns: int) -> int:
        """The longest run that can move through that many empty cells and columns."""
        if self.variant.kings_only:
            return empty_cells + 1
        return (empty_cells + 1) << spare_columns
