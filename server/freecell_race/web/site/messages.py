"""Finds the sentences that a browser module asks to have translated."""

import ast
from collections.abc import Iterator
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
        """What a catalogue files it under."""
        return f"{self.context}|{self.text}" if self.context else self.text


class NotLiteral(Exception):
    """A sentence is put together while the program runs, so no translator can be given it."""


def messages_in(minified: str) -> Iterator[Message | NotLiteral]:
    for call in _CALL.finditer(minified):
        match call["name"], [ast.literal_eval(each) for each in call.captures("literal")]:
            case "t" | "rich", [text, *_]:
                yield Message(text)
            case "tn" | "richn", [text, plural]:
                yield Message(text, plural)
            case "tc", [context, text]:
                yield Message(text, context=context)
            case _:
                yield NotLiteral(minified[call.start() : call.start() + 60])
