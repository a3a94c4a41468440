"""The words that a reader would see in a text, however they are disguised."""

import unicodedata
from typing import TypeAlias

import regex

from .lookalikes import shapes

Reading: TypeAlias = tuple[str, ...]

_HIDDEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}\p{{Katakana}}ー]]"
# Japanese has no spaces. A run of katakana is a word; of its other scripts, each character stands
# alone, so that a word in them is found anywhere.
_WORD = regex.compile(
    rf"(?V1)({_LETTER}+)|\p{{Katakana}}[\p{{Katakana}}ー]*|\d+|[{_UNSPACED}ー\p{{So}}]"
)
_CAPITAL_WITHIN = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_WITH_SIGNS = regex.compile(r"[\p{Latin}\d@$]+")
_SIGNS_AS_LETTERS = str.maketrans("013457@$", "oieastas")


def readings(text: str) -> set[Reading]:
    """Reads a text as it stands, as "TwoWords", and with "l3tt3r5" for letters."""
    text = _visible(text)
    spellings = {text, _CAPITAL_WITHIN.sub(" ", text), _spelt_out(text)}
    # A Greek or Cyrillic letter may look Latin in one case only.
    return {_words(cased) for each in spellings for cased in (each, each.casefold())}


def plain_reading(text: str) -> Reading:
    """Gives the one reading by which a word is listed. It is always among the word's `readings`."""
    return _words(_spelt_out(_visible(text)).casefold())


def search_key(text: str) -> str:
    """Drops case, accents, spaces and foreign look-alikes, so that "jose" finds "José"."""
    return "".join(without_accents(shapes(_visible(text).casefold())).casefold().split())


def without_accents(text: str) -> str:
    return regex.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _visible(text: str) -> str:
    return unicodedata.normalize("NFKC", _HIDDEN.sub("", text))


def _spelt_out(text: str) -> str:
    def spell(word: regex.Match[str]) -> str:
        has_letters = any(map(str.isalpha, word[0]))
        return word[0].translate(_SIGNS_AS_LETTERS) if has_letters else word[0]

    return _WITH_SIGNS.sub(spell, text)


def _words(text: str) -> Reading:
    return tuple(
        shapes(word[0]).casefold() if word[1] else word[0] for word in _WORD.finditer(text)
    )
