import json

import pytest

from tests.support.cli import one_line, run
from tests.support.oracle import rows


def test_json_is_the_deal():
    row = next(row for row in rows("deals") if row["variant"] == "eight_off")
    printed = json.loads(run("deal", row["deal"], "--variant", "eight_off", "--json").stdout)
    assert printed == {"columns": row["columns"], "cells": row["cells"]}


def test_text_is_the_deal_as_it_lies():
    lines = run("deal", 1).stdout.splitlines()
    assert (lines[0], lines[-1]) == ("JD 2D 9H JC 5D 7H 7C 5H", "6S 9C 2H 6H")


@pytest.mark.parametrize(
    "arguments", ["0", "one", "8589934592", "1 --cells 9", "1 --variant x", ""]
)
def test_bad_input_exits_2_with_one_line(arguments):
    assert one_line(run("deal", *arguments.split()), 2).startswith("freecell-race: ")
