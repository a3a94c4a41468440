"""Freecell Solver, an independent program, as a process."""

import shutil
import subprocess

import pytest

needs_fc_solve = pytest.mark.skipif(
    not shutil.which("fc-solve"), reason="fc-solve is not installed (freecell-solver-bin)"
)

_GAMES = {"freecell": "freecell", "bakers": "bakers_game", "eight_off": "eight_off"}


def fc_solve(text, rules, *options):
    """What it prints for a board."""
    game = ["--game", _GAMES[rules.variant.name], "--freecells-num", str(rules.cells)]
    command = ["fc-solve", *game, *options, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=120).stdout
