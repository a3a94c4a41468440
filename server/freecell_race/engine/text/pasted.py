"""Undoing what editors, spreadsheets and chat programs do to text."""

import codecs
import unicodedata

from ..errors import GameError

_LONGEST_QUOTE = 20

_PLAIN = str.maketrans(
    {
        **dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True)),
        **dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\"'`[]\u2018\u2019\u201c\u201d", " "),
        # Byte order marks, characters of no width, emoji selectors and DOS's end of file.
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\x1a"),
    }
)


class BadText(GameError):
    """Text that is not a board, or not a list of moves."""


def decode(data: bytes) -> str:
    """A file's text: UTF-8, or the UTF-16 that Windows writes. Other bytes can only be titles."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if utf16 else "utf-8", errors="replace")


def plain(text: str) -> str:
    """Puts text in upper case, with suits as letters."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()


def quoted(word: str) -> str:
    """Someone's word, made short and safe to print in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:_LONGEST_QUOTE])
    return f'"{shown}..."' if len(word) > _LONGEST_QUOTE else f'"{shown}"'
