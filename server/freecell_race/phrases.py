"""Marks the sentences that players read, so that they can be translated. See docs/languages.md."""

from typing import TypeAlias

Params: TypeAlias = dict[str, str | int]


class Phrase(str):
    """An English sentence that remembers the key and the values that it was made from."""

    key: str
    params: Params


def t(text: str, /, **params: str | int) -> Phrase:
    """Fills in a sentence: `t("{name} has left.", name=name)`."""
    return _phrase(text, text, params)


def tn(one: str, many: str, n: int, /, **params: str | int) -> Phrase:
    """Fills in a sentence whose form depends on `{n}`: `tn("{n} card", "{n} cards", 3)`."""
    return _phrase(one, one if n == 1 else many, {"n": n, **params})


def shown_as(message: str, sentence: Phrase) -> Phrase:
    """Keeps an English message that cannot be translated, and names what other languages say."""
    phrase = Phrase(message)
    phrase.key, phrase.params = sentence.key, sentence.params
    return phrase


def key_and_params(message: str) -> tuple[str | None, Params | None]:
    """Gives what a browser needs to translate a message, or None for what the message lacks."""
    return (message.key, message.params or None) if isinstance(message, Phrase) else (None, None)


def _phrase(key: str, english: str, params: Params) -> Phrase:
    phrase = Phrase(english.format_map(params))
    phrase.key, phrase.params = key, params
    return phrase
