"""Finds the sentences that a browser module asks to have translated."""

import ast
import json
from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

# In minified code, where no comment or line break can come between a call and its arguments.
_CALL = regex.compile(
    r"""(?<![\w$#]|[^.]\.|function\ ) (?<name>t|tn|tc|rich|richn) \(
        (?: \s* (?<literal> "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' ) \s* (?:,|(?=\))) ){0,2}""",
    regex.VERBOSE,
)


class Message(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None

    @property
    def key(self) -> str:
        """Gives the key that a catalogue files it under."""
        return f"{self.context}|{self.text}" if self.context else self.text


class NotLiteral(Exception):
    """A sentence is put together while the program runs, so no translator can be given it."""


def messages_in(minified: str) -> Iterator[Message | NotLiteral]:
    return map(_message, _CALL.finditer(minified))


def with_translations(minified: str, find: Callable[[Message], object]) -> str:
    """Puts each translation in its English sentence's place, so that a page is not sent both.

    A plural has several forms, and stays as it is.
    """

    def rewrite(call: regex.Match[str]) -> str:
        message = _message(call)
        if not isinstance(message, Message) or not isinstance(said := find(message), str):
            return call[0]
        start, end = call.spans("literal")[1 if message.context else 0]
        literal = json.dumps(said, ensure_ascii=False)
        return minified[call.start() : start] + literal + minified[end : call.end()]

    return _CALL.sub(rewrite, minified)


def _message(call: regex.Match[str]) -> Message | NotLiteral:
    match call["name"], [ast.literal_eval(each) for each in call.captures("literal")]:
        case "t" | "rich", [text, *_]:
            return Message(text)
        case "tn" | "richn", [text, plural]:
            return Message(text, plural)
        case "tc", [context, text]:
            return Message(text, context=context)
        case _:
            return NotLiteral(call.string[call.start() : call.start() + 60])
