"""The line with which a board names its rules: `Rules: Eight Off, 8 cells`."""

import re

from ...phrases import t
from ..rules import VARIANTS, Rules
from .pasted import BadText, plain, quoted

_LINE = re.compile(r"^[^\w\n]*RULES: *([A-Z][A-Z _]*+)[^\w\n]*+(\d) +CELLS?\b", re.MULTILINE)


def write_rules(rules: Rules) -> str:
    """Writes the line. It goes under the board, where Freecell Solver has stopped reading."""
    return (
        f"Rules: {rules.variant.title}, {rules.cells} {'cell' if rules.cells == 1 else 'cells'}\n"
    )


def rules_named_in(text: str) -> Rules | None:
    """Finds the rules that a board names, if it names any."""
    if not (match := _LINE.search("\n".join(plain(text).splitlines()))):
        return None
    for variant in VARIANTS.values():
        if _letters(match[1]) in (_letters(variant.name), _letters(variant.title)):
            return Rules.of(variant.name, int(match[2]))
    raise BadText(
        "other_rules",
        t("The board is for {game}, which is not played here.", game=quoted(match[1])),
    )


def _letters(name: str) -> str:
    return re.sub("[^A-Z]", "", name.upper())
