"""Names and chat: text that one person types and everyone else sees."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

import regex

from ..phrases import shown_as, t
from .refusal import Refusal
from .wording.lookalikes import INVISIBLE, Look, looks

MAX_NAME = 24
MAX_CHAT = 300

# The longest emoji has ten code points; more is a tower of accents that covers other lines.
_MAX_CODE_POINTS_IN_A_CHARACTER = 10

_CHARACTER = regex.compile(r"\X")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]")
_MARKS_ONLY = regex.compile(r"\p{M}*")


def clean_name(text: str) -> str:
    return clean_text(text, "name", MAX_NAME)


def clean_chat(text: str) -> str:
    return clean_text(text, "message", MAX_CHAT)


def clean_text(text: str, kind: str, limit: int) -> str:
    """One tidy line of at most `limit` characters, counted as a reader would count them."""
    text = " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").split())
    code = f"bad_{kind.replace(' ', '_')}"
    if _CONTROL.search(text):
        raise Refusal(
            code,
            shown_as(
                f"A {kind} cannot contain control characters or direction overrides.",
                t("Leave out control characters and direction overrides."),
            ),
        )
    if _MARKS_ONLY.fullmatch(INVISIBLE.sub("", text)):
        raise Refusal(
            code,
            shown_as(
                f"A {kind} needs at least one visible character.",
                t("Type at least one visible character."),
            ),
        )
    characters = _CHARACTER.findall(text)
    if len(characters) > limit:
        raise Refusal(
            code,
            shown_as(
                f"A {kind} has at most {limit} characters, not {len(characters)}.",
                t("Use at most {most} characters, not {count}.", most=limit, count=len(characters)),
            ),
        )
    if max(map(len, characters)) > _MAX_CODE_POINTS_IN_A_CHARACTER:
        raise Refusal(
            code,
            shown_as(
                f"That {kind} piles too many marks on one character.",
                t("There are too many marks on one character."),
            ),
        )
    return text


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it looks like one of the others."""
    return _numbered(name, {look for other in others for look in looks(other)})


def all_told_apart(names: Iterable[str]) -> Iterator[str]:
    """Yields each name, numbered if it looks like an earlier one."""
    taken: set[Look] = set()
    for name in names:
        yield (numbered := _numbered(name, taken))
        taken |= looks(numbered)


def _numbered(name: str, taken: set[Look]) -> str:
    candidates = (name if n == 1 else f"{name} ({n})" for n in count(1))
    return next(candidate for candidate in candidates if taken.isdisjoint(looks(candidate)))
