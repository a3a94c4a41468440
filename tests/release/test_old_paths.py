"""Whatever a module of the first release defined can still be imported from that module."""

import ast
from importlib import import_module

import pytest

from freecell_race.old_paths import MOVED


def defined_in(source):
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def test_every_released_name_imports_from_its_old_path(released):
    lost = []
    for file in sorted(released.package.rglob("*.py")):
        parts = file.relative_to(released.package.parent).with_suffix("").parts
        if parts[-1] != "__main__":
            path = ".".join(parts).removesuffix(".__init__")
            names = {name for name in defined_in(file.read_text()) if not name.startswith("_")}
            lost += [f"{path}:{name}" for name in names if not hasattr(import_module(path), name)]
    assert sorted(lost) == []


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_a_moved_module_is_one_module_under_both_names(old, new):
    assert import_module(f"freecell_race.{old}") is import_module(f"freecell_race.{new}")
