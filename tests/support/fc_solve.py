"""Freecell Solver, an independent program, as a process."""

import subprocess

from .programs import need

_GAMES = {"freecell": "freecell", "bakers": "bakers_game", "eight_off": "eight_off"}


def fc_solve(text, rules, *options):
    """What it prints for a board."""
    game = ["--game", _GAMES[rules.variant.name], "--freecells-num", str(rules.cells)]
    command = [need("fc-solve", "freecell-solver-bin"), *game, *options, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=120).stdout
