"""What compose.yaml gives its hubs."""

import re
from dataclasses import fields
from pathlib import Path

from freecell_race.cli.serve import serve
from freecell_race.config import Config

COMPOSE = (Path(__file__).parents[2] / "compose.yaml").read_text()


def test_every_choice_of_the_operators_reaches_the_hubs():
    given = set(re.findall(r"^ +FREECELL_RACE_(\w+):", COMPOSE, re.MULTILINE))
    assert {each.name.upper() for each in fields(Config)} - given == set()


def test_what_the_operator_leaves_unset_keeps_its_default(monkeypatch):
    passed_on = re.findall(r"(FREECELL_RACE_\w+): \$\{\1:-\}", COMPOSE)
    assert set(passed_on) <= {each.envvar for each in serve.params}
    for variable in passed_on:
        monkeypatch.delenv(variable, raising=False)
    defaults = serve.make_context("serve", []).params
    for variable in passed_on:
        monkeypatch.setenv(variable, "")
    assert serve.make_context("serve", []).params == defaults
