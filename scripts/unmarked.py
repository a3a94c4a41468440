"""Finds the server's refusals that have no key, and so would reach any browser in English."""

import ast
from collections.abc import Iterator
from pathlib import Path

# MalformedMove and IllegalMove have a general key of their own.
_REFUSALS = {"Refusal", "GameError", "BadRules", "BadText"}
_MARKS = {"t", "tn", "shown_as", "technical"}

_OUT_OF_REACH = ("cli/", "sdk/", "engine/text/notation.py", "engine/text/numbers.py")
"""Code whose refusals no route passes on to a browser."""


def unmarked_refusals(root: Path) -> Iterator[str]:
    """Yields the place and the message of each."""
    for path in sorted(root.glob("server/**/*.py")):
        if "/".join(path.relative_to(root).parts[2:]).startswith(_OUT_OF_REACH):
            continue
        module = _Module(path)
        for call in module.refusals():
            named = {each.arg: each.value for each in call.keywords}
            message = call.args[1] if call.args[1:] else named.get("message", call)
            if "key" not in named and not module.is_marked(message):
                place = f"{path.relative_to(root)}:{call.lineno}"
                yield f"{place}: the refusal has no key: {ast.unparse(message)}"


class _Module:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._nodes = list(ast.walk(ast.parse(path.read_bytes())))

    def refusals(self) -> Iterator[ast.Call]:
        for node in self._nodes:
            if isinstance(node, ast.Call) and ast.unparse(node.func) in _REFUSALS:
                yield node

    def is_marked(self, message: ast.expr) -> bool:
        """Tells whether every value that the expression can have is a phrase."""
        match message:
            case ast.Call(ast.Name(function)):
                return function in _MARKS
            case ast.Call(ast.Attribute(table, "get"), [_, default]):
                return self._all_marked([table, default])
            case ast.IfExp(_, one, other):
                return self._all_marked([one, other])
            case ast.Subscript(table):
                return self.is_marked(table)
            case ast.Dict(_, values):
                return self._all_marked(values)
            case ast.Name(name):
                return self._all_marked(list(self._assigned_to(name)))
            case ast.Attribute(ast.Name(module), name):
                return any(each.is_marked(ast.Name(name)) for each in self._imported(module))
        return False

    def _all_marked(self, messages: list[ast.expr]) -> bool:
        return bool(messages) and all(map(self.is_marked, messages))

    def _assigned_to(self, name: str) -> Iterator[ast.expr]:
        for node in self._nodes:
            match node:
                case ast.Assign([ast.Name(target)], value) if target == name:
                    yield value
                case ast.AnnAssign(ast.Name(target), _, ast.expr() as value) if target == name:
                    yield value
                case ast.AugAssign(ast.Name(target)) if target == name:
                    yield ast.Constant("")  # Adding to a phrase makes plain text of it.

    def _imported(self, name: str) -> Iterator["_Module"]:
        for node in self._nodes:
            if isinstance(node, ast.ImportFrom) and any(each.name == name for each in node.names):
                package = self._path.parents[node.level - 1] / (node.module or "").replace(".", "/")
                if (path := package / f"{name}.py").exists():
                    yield _Module(path)
