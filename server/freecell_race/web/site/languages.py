"""The languages in locales/, and which of them a request is answered in."""

import gettext
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from starlette.requests import Request
from starlette.responses import Response

from ...phrases import Phrase
from ...race.refusal import Refusal, technical
from ..origins import is_https
from .messages import Message

SENT = "sent-to-browser"
"""Flags a PO entry that the server sends as a key, which any page may have to translate."""

COOKIE = "freecell_race_language"
_COOKIE_SECONDS = 400 * 24 * 3600

Translation: TypeAlias = str | dict[str, str]
"""A sentence, or one for each of `Intl.PluralRules`' categories."""


class Language:
    """English as it stands, or another language if given its PO file."""

    def __init__(self, code: str, file: Path | None = None) -> None:
        self.code = code
        self._file = file

    def say(self, text: str) -> str:
        """Translates a phrase without a plural. Any other text is returned as it is."""
        if isinstance(text, Phrase) and isinstance(said := self.find(Message(text.key)), str):
            return re.sub(r"\{(\w+)\}", lambda name: str(text.params.get(name[1], name[0])), said)
        return text

    def entries(self, messages: Iterable[Message]) -> dict[str, Translation]:
        """Gives a script's share of the catalogue. The browser shows English for what it lacks."""
        return {each.key: found for each in messages if (found := self.find(each))}

    def find(self, message: Message) -> Translation | None:
        return self._contents[0].get(message.key)

    @property
    def sent(self) -> list[Message]:
        """Gives the messages that the server's refusals may name."""
        return self._contents[1]

    @cached_property
    def _contents(self) -> tuple[dict[str, Translation], list[Message]]:
        return _read(self._file) if self._file else ({}, [])


class PseudoLanguage(Language):
    """English made longer, bracketed and free of ASCII letters, so that a test sees what is not.

    It passes for a kind of Greek, so that what `Intl` writes has no ASCII letters either.
    """

    _ACCENTED = str.maketrans(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
    )

    def find(self, message: Message) -> Translation:
        if message.plural:
            return {"one": self._disguise(message.text), "other": self._disguise(message.plural)}
        return self._disguise(message.text)

    def _disguise(self, text: str) -> str:
        def stretch(found: re.Match[str]) -> str:
            word = found[0]
            return (
                word if "{" in word else (word + word[: len(word) // 4]).translate(self._ACCENTED)
            )

        return "[" + re.sub(r"\{\w+\}|[A-Za-z]+", stretch, text) + "]"


ENGLISH = Language("en")
PSEUDO = "el-XA"


class Languages:
    def __init__(self, folder: Path) -> None:
        files = sorted(folder.glob("*.po"))
        self.offered = [ENGLISH, *(Language(file.stem.replace("_", "-"), file) for file in files)]
        # Any of the files can tell it which messages the server sends.
        pseudo = PseudoLanguage(PSEUDO, next(iter(files), None))
        self._by_code = {each.code.lower(): each for each in (*self.offered, pseudo)}

    def named(self, code: str) -> Language | None:
        return self._by_code.get(code.lower())

    def say(self, code: str, text: str) -> str:
        """Translates a phrase into a language, or its region's parent, or else leaves it."""
        return (self.named(code) or self.named(code.partition("-")[0]) or ENGLISH).say(text)

    def of(self, request: Request) -> Language:
        """Picks the remembered language, or else the first that we have of the browser's."""
        wanted = [request.cookies.get(COOKIE, "")]
        for tag in _by_preference(request.headers.get("accept-language", "")):
            wanted += [tag, tag.partition("-")[0]]
        return next(filter(None, map(self.named, wanted)), ENGLISH)

    async def remember(self, request: Request) -> Response:
        """Sets the cookie. Safari would erase it within a week if a script had set it."""
        language = self.named(request.query_params.get("code", ""))
        if language is None:
            offered = ", ".join(each.code for each in self.offered)
            raise Refusal("no_such_language", technical(f"The code must be one of {offered}."))
        response = Response(status_code=204)
        # Without a path, the cookie covers the folder of this route: the app, under any prefix.
        secure = is_https(request)
        response.set_cookie(COOKIE, language.code, _COOKIE_SECONDS, path=None, secure=secure)
        return response


def _by_preference(header: str) -> list[str]:
    asked = re.findall(r"([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?", header)
    weighed = [(tag, float(weight or 1)) for tag, weight in asked]
    return [tag for tag, weight in sorted(weighed, key=lambda each: -each[1]) if weight]


def _read(file: Path) -> tuple[dict[str, Translation], list[Message]]:
    # Imported here, so that starting a server does not wait for it.
    from babel import Locale
    from babel.messages.pofile import read_po

    with file.open("rb") as lines:
        catalogue = read_po(lines, file.stem)
    # A PO file numbers a plural's forms, and Intl names them. A sample count ties the two.
    name_of, number_of = Locale.parse(file.stem).plural_form, gettext.c2py(catalogue.plural_expr)
    forms = {"other": -1} | {name_of(n): number_of(n) for n in (0, *range(200, 0, -1))}

    translations: dict[str, Translation] = {}
    sent = []
    for entry in catalogue:
        texts = [entry.id] if isinstance(entry.id, str) else entry.id
        message = Message(*texts[:2])._replace(context=entry.context)
        if SENT in entry.flags:
            sent.append(message)
        if not entry.id or not entry.string or entry.fuzzy:
            continue
        if isinstance(entry.string, str):
            translations[message.key] = entry.string
        elif all(entry.string):
            translations[message.key] = {name: entry.string[at] for name, at in forms.items()}
    return translations, sent
