"""Whatever a module of the first release defined can still be imported from that module."""

import ast
from importlib import import_module

import pytest

from freecell_race.old_paths import MOVED, MOVED_NAMES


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


@pytest.mark.parametrize("path", MOVED_NAMES)
def test_a_module_finds_the_names_that_left_it_and_no_others(path):
    module = import_module(f"freecell_race.{path}")
    assert all(hasattr(module, name) for name in MOVED_NAMES[path])
    assert not hasattr(module, "never_defined")


def test_retired_functions_work_as_they_did():
    from freecell_race.engine import Rules
    from freecell_race.engine.text.pasted import BadText, plain_lines
    from freecell_race.ranking.boards import rules_from_id, rules_id

    assert plain_lines("a♣ 2d\nk♠", "A board", 20) == ["AC 2D", "KS"]
    with pytest.raises(BadText, match="A board may have up to 3 characters"):
        plain_lines("long", "A board", 3)
    assert rules_id(Rules.of("freecell", 3)) == "freecell:3"
    assert rules_from_id("freecell:3") == Rules.of("freecell", 3)
