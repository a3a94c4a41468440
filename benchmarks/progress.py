"""How well `progress` follows the share of a winning line that has been played.

.venv/bin/python -m benchmarks.progress
"""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import mean
from timeit import timeit

from benchmarks.games import HIDDEN, progress_gap
from freecell_race.engine import VARIANTS, Board, Move, Rules, deal
from freecell_race.engine.autoplay import autoplay
from freecell_race.games import game_for
from freecell_race.games.freecell_progress import progress
from freecell_race.solver import solve

SOLUTIONS = Path(__file__).parent.parent / "tests" / "data" / "solutions.jsonl"
DEALS = 100
HIDDEN_DEALS = 40
HIDDEN_BUDGET = 20_000
TIMINGS = 20_000

Win = tuple[int, Rules, Iterable[Move]]
Measure = Callable[[Board, int], float]


def mean_gap(wins: Iterable[Win], measure: Measure = progress) -> float:
    """Averages over each line up to where the rest plays itself, and then over the lines."""
    gaps = []
    for number, rules, moves in wins:
        boards = [deal(number, rules)]
        for move in moves:
            boards.append(boards[-1].play(move))
            if autoplay(boards[-1])[0].won:
                break
        last = len(boards) - 1
        gaps.append(mean(abs(measure(b, number) - 100 * n / last) for n, b in enumerate(boards)))
    return mean(gaps)


def freecell_solvers_wins(variant: str) -> Iterator[Win]:
    for row in map(json.loads, SOLUTIONS.read_text().splitlines()):
        if row["variant"] == variant:
            moves = [Move(each["from"], each["to"], each["count"]) for each in row["moves"]]
            yield row["deal"], Rules.of(variant, row["cells"]), moves


def our_wins(variant: str) -> Iterator[Win]:
    rules = Rules.of(variant)
    for number in range(1, DEALS + 1):
        if moves := solve(deal(number, rules)).moves:
            yield number, rules, moves


def hidden_gaps(variant: str) -> Iterator[float]:
    game = game_for(variant)
    for number in range(1, HIDDEN_DEALS + 1):
        solution = game.solve(number, HIDDEN_BUDGET)
        if solution.verdict == "winnable":
            yield progress_gap(game, number, solution.moves)


if __name__ == "__main__":
    for name in VARIANTS:
        for source, find in ("Freecell Solver's", freecell_solvers_wins), ("our", our_wins):
            lines = list(find(name))
            print(
                f"{name}, {len(lines)} of {source} lines: a mean gap of {mean_gap(lines):.1f}, "
                f"and {mean_gap(lines, lambda board, _: board.home / 0.52):.1f} for cards home",
                flush=True,
            )
    for name in HIDDEN:
        gaps = list(hidden_gaps(name))
        print(f"{name}, {len(gaps)} of our lines: a mean gap of {mean(gaps):.1f}", flush=True)
    opening = deal(1, Rules.of())
    seconds = timeit(lambda: progress(opening, 1), number=TIMINGS)
    print(f"{seconds / TIMINGS * 1e6:.1f} µs for a position with no card home")
