"""Reads the browser's modules: minifies them, and rewrites each as a function that can be joined.

client/boot.js calls those functions. Syntax that would change its meaning there is refused.
"""

import json
import posixpath
from dataclasses import dataclass

import regex
import rjsmin

# rjsmin takes a template inside a template for code, so templates are set aside while it works.
# The other alternatives only step over what may hold a stray backtick.
_TEMPLATE = regex.compile(
    r"""(?: //.* | /\*(?s:.*?)\*/
          | (?<string> "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' )
          | (?<pattern> /(?<=(?:[(,=:[!&|?{;>]|\breturn)\s*/)
                        (?:[^/\\[\n]|\\.|\[(?:[^]\\\n]|\\.)*+\])++/ )
        )(*SKIP)(*FAIL)
        | (?<template> ` (?: [^`\\$]++ | \\(?s:.) | \$(?&braces) | \$ )*+ ` )
        (?(DEFINE) (?<braces> \{ (?: (?&string) | (?&template) | (?&pattern) | (?&braces)
                                   | [^{}`"'] )*+ \} ))""",
    regex.VERBOSE,
)
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_CODE = rf"(?:{_STRING})(*SKIP)(*FAIL)|(?<![\w$.#])"
_STATEMENT = regex.compile(
    _CODE
    + r"""(?: import (?:(?:\{(?<names>[^}]*)\} | \*as\ (?<all>[\w$]+)\ )from)? "(?<from>\.[^"]+)";
            | import \("(?<late>\.[^"]+)",?\)
            | export \{(?<exports>[^}]*)\} (?:from"(?<from>\.[^"]+)")?;
            | export \ (?=(?:const\ |class\ |(?:async\ )?function[ *])(?<declared>[\w$]+))
            | (?<unsupported> (?:import|export) (?![\w$:]) .{0,40} ) )""",
    regex.VERBOSE,
)
# Only formatting tells a module's top level from a function's body.
_TOP_LEVEL_AWAIT = regex.compile(r"^(?:(?:export )?(?:const|let) [^=\n]+= \(?)?await\b.*", regex.M)


class Unsupported(Exception):
    """A module cannot be joined to others as it is written."""


@dataclass(frozen=True)
class Module:
    function: str
    """`($use, $late) => exports`."""
    imports: tuple[str, ...]
    late_imports: tuple[str, ...]


def minify(source: str) -> str:
    return _with_templates(*_minified_without_templates(source))


def read_module(path: str, source: str) -> Module:
    """Rewrites one module. `path` and the paths in the result are relative to client/."""
    imports: list[str] = []
    late_imports: list[str] = []
    exports: list[str] = []

    def resolve(relative: str, into: list[str]) -> str:
        into.append(posixpath.normpath(f"{posixpath.dirname(path)}/{relative}"))
        return json.dumps(into[-1])

    def rewrite(found: regex.Match[str]) -> str:
        if found["unsupported"]:
            raise _unsupported(path, found["unsupported"])
        if found["declared"]:
            exports.append(found["declared"])
            return ""
        if found["late"]:
            return f"$late({resolve(found['late'], late_imports)})"
        used = found["from"] and f"$use({resolve(found['from'], imports)})"
        if found["exports"] is not None:
            for inner, outer in _renamings(found["exports"]):
                exports.append(f"{outer}:{used}.{inner}" if used else f"{outer}:{inner}")
            return ""
        if found["names"]:
            return f"const{{{found['names'].replace(' as ', ':')}}}={used};"
        return f"const {found['all']}={used};" if found["all"] else f"{used};"

    if waiting := _TOP_LEVEL_AWAIT.search(source):
        raise _unsupported(path, waiting[0])
    code, templates = _minified_without_templates(source)
    body = _with_templates(_STATEMENT.sub(rewrite, code), templates)
    function = f"($use,$late)=>{{{body}\nreturn{{{','.join(exports)}}}}}"
    return Module(function, tuple(imports), tuple(late_imports))


def _renamings(names: str) -> list[tuple[str, str]]:
    words = [name.split() for name in names.split(",") if name]
    return [(each[0], each[-1]) for each in words]


def _unsupported(path: str, code: str) -> Unsupported:
    return Unsupported(
        f"{path} cannot be joined at `{code}`. A module may use named imports and exports, and "
        'import("./a/literal.js"). It may not use default exports, `export let`, `export *`, '
        "import.meta or a top-level await."
    )


def _minified_without_templates(source: str) -> tuple[str, list[str]]:
    templates: list[str] = []

    def set_aside(found: regex.Match[str]) -> str:
        templates.append(found[0])
        return f"`{len(templates) - 1}\0`"

    return rjsmin.jsmin(_TEMPLATE.sub(set_aside, source)), templates


def _with_templates(code: str, templates: list[str]) -> str:
    return regex.sub(r"`(\d+)\0`", lambda found: templates[int(found[1])], code)
