"""The operator's list of words to refuse. docs/operating.md describes its file."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator

import regex

from .readings import Reading, plain_reading, readings

_SEPARATOR = regex.compile(r"[,;\t、]")
_AS_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
_ANY_WORD = ""


class WordList:
    """Text and entries are compared as words between spaces, so that "ass" is not in "class"."""

    def __init__(self, text: str) -> None:
        """Reads a list. A `ValueError` names the line that cannot be used."""
        self._by_first_word: defaultdict[str, set[str]] = defaultdict(set)
        self._allowed: set[str] = set()
        for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
            entries = (each.strip().strip(_QUOTES) for each in _SEPARATOR.split(line.split("#")[0]))
            for entry in filter(None, map(str.strip, entries)):
                self._add(entry, number)

    @property
    def is_empty(self) -> bool:
        return not self._by_first_word

    def finds(self, text: str) -> bool:
        return any(map(self._is_in, readings(text)))

    def _is_in(self, reading: Reading) -> bool:
        text = f" {' '.join(reading)} "
        for allowed in self._allowed:
            while allowed in text:
                text = text.replace(allowed, " | ")
        candidates = (self._by_first_word.get(word, ()) for word in {_ANY_WORD, *reading})
        return any(form in text for forms in candidates for form in forms)

    def _add(self, entry: str, line: int) -> None:
        words = plain_reading(entry)
        joined = "".join(words)
        if "\0" in entry or "\ufffd" in entry:
            raise ValueError(f"Line {line} is not UTF-8 text. Save the file as UTF-8.")
        if len(joined) < 2 and joined.isascii():
            raise ValueError(f"Expected a word on line {line}, not {entry[:40]!r}.")
        if entry.startswith("!"):
            self._allowed.add(f" {' '.join(words)} ")
            return
        before = "" if entry.startswith("*") else " "
        after = "" if entry.endswith("*") else " "
        for form in _forms(words):
            first = form.split()[0] if before and after else _ANY_WORD
            self._by_first_word[first].add(f"{before}{form}{after}")


def _forms(words: Reading) -> Iterator[str]:
    """Yields an entry as written, run together, letter by letter, and in katakana."""
    joined = "".join(words)
    yield from (" ".join(words), joined, " ".join(joined), joined.translate(_AS_KATAKANA))
