"""Which names a reader could take for each other, by Unicode's table of confusables (UTS #39)."""

import unicodedata
from functools import lru_cache
from typing import TypeAlias

import regex

INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800]")

Look: TypeAlias = tuple[str, str]

# The table also takes "rn" for "m", which would number an Arnie beside an Amie.
_WITHIN_ASCII = str.maketrans("I1|0", "lllO")


def looks(name: str) -> set[Look]:
    """Returns the ways in which a name can be read. Two names that share one look alike.

    The two are kept apart, or "Ian" would pass for "Lan" by way of "lan".
    """
    visible = INVISIBLE.sub("", unicodedata.normalize("NFKC", name))
    return {("as written", _skeleton(visible)), ("in any case", _skeleton(visible.casefold()))}


def shapes(text: str) -> str:
    """Replaces each character beyond ASCII with the one that stands for all of its shape."""
    characters = unicodedata.normalize("NFD", text)
    return "".join(each if each.isascii() else _prototype(each) for each in characters)


def _skeleton(text: str) -> str:
    return shapes(text).translate(_WITHIN_ASCII)


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    """Returns the one text that stands for all the characters that look like this one."""
    # The table takes megabytes, so it is read only once a name goes beyond ASCII.
    from confusable_homoglyphs import confusables  # type: ignore[import-untyped]

    table = confusables.confusables_data
    # A prototype lists every character that resembles it, and each of those lists only it.
    family: list[str] = [character, *(each["c"] for each in table.get(character, ()))]
    return min(family, key=lambda each: (-len(table.get(each, ())), each))
