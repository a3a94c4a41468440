"""Our solver beside Freecell Solver on the same deals. Prints the table in docs/solver.md.

Times are CPU time on one core. Ours include shortening the line and replaying it in the engine.
Freecell Solver runs once a deal, less the cost of starting it, which is measured on a won board.
"""

import platform
import resource
import shutil
import subprocess
import time
from statistics import fmean, median, quantiles
from typing import NamedTuple

import click

from freecell_race.engine import Board, Rules, deal
from freecell_race.engine.text import read_moves, write_board
from freecell_race.solver import solve

RULES = Rules.of()
LOST_DEAL = 11982
FC_SOLVE = ["fc-solve", "-l", "lg", "-m", "-snx", "-"]


class Result(NamedTuple):
    ms: float
    verdict: str
    moves: int


def ours(board):
    started = time.process_time()
    solution = solve(board)
    return Result((time.process_time() - started) * 1000, solution.verdict, len(solution.moves))


def children_ms():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1000


def run_fc_solve(board):
    started = children_ms()
    done = subprocess.run(FC_SOLVE, input=write_board(board), capture_output=True, text=True)
    return children_ms() - started, done.stdout


def theirs(board, start_up_ms):
    ms, output = run_fc_solve(board)
    ms = max(0, ms - start_up_ms)
    if "This game is solveable" not in output:
        return Result(ms, "unwinnable" if "could not solve" in output else "unknown", 0)
    reading = read_moves(output, board, autoplay=False)
    return Result(ms, "winnable" if reading.board.won else "unknown", len(reading.moves))


def figures(results, lost):
    times = [result.ms for result in results]
    lines = [result.moves for result in results if result.verdict == "winnable"]
    assert lost.verdict == "unwinnable"
    return {
        "Solved, %": 100 * len(lines) / len(results),
        "Median, ms": median(times),
        "Mean, ms": fmean(times),
        "99th percentile, ms": quantiles(times, n=100, method="inclusive")[-1],
        "Slowest, ms": max(times),
        f"{LOST_DEAL} proved lost, ms": lost.ms,
        "Mean line, moves": fmean(lines),
    }


@click.command(help=__doc__)
@click.option("--deals", default=2000, type=click.IntRange(min=2), show_default=True)
def main(deals):
    if not shutil.which(FC_SOLVE[0]):
        raise click.ClickException("fc-solve is not installed (Debian: freecell-solver-bin).")
    won = Board(RULES, ((),) * 8, (None,) * RULES.cells, (13,) * 4)
    start_up_ms = median(run_fc_solve(won)[0] for _ in range(101))
    boards = [deal(number, RULES) for number in range(1, deals + 1)]
    lost = deal(LOST_DEAL, RULES)
    mine = figures([ours(board) for board in boards], ours(lost))
    other = figures([theirs(board, start_up_ms) for board in boards], theirs(lost, start_up_ms))

    print(f"| Deals 1 to {deals:,} | Ours | `fc-solve -l lg` | Ratio |\n|---|--:|--:|--:|")
    for name, figure in mine.items():
        ratio = f"{figure / other[name]:.2f}" if other[name] else "n/a"
        print(f"| {name} | {figure:,.2f} | {other[name]:,.2f} | {ratio} |")
    print(f"\nPython {platform.python_version()}; fc-solve starts in {start_up_ms:.1f} ms.")


if __name__ == "__main__":
    main()
