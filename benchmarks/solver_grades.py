"""Check the catalogue's grades against Freecell Solver. Prints the table in seeds/README.md.

A deal that can be won with fewer cells leaves a player more room for error, and the grading never
looks at that. A search that reaches its limit counts as needing another cell.
"""

import random
import subprocess
from statistics import fmean

import click

from freecell_race import catalogue
from freecell_race.engine import Rules, deal
from freecell_race.engine.text import write_board

RULES = Rules.of()
ITERATIONS = 20_000


def wins(number, cells):
    command = ["fc-solve", "--freecells-num", str(cells), "-l", "lg", "-mi", str(ITERATIONS), "-m"]
    board = write_board(deal(number, Rules.of(cells=cells)))
    done = subprocess.run([*command, "-"], input=board, capture_output=True, text=True)
    return "This game is solveable" in done.stdout


def fewest_cells(number):
    cells = RULES.cells
    while cells and wins(number, cells - 1):
        cells -= 1
    return cells


@click.command(help=__doc__)
@click.option("--sample", default=200, show_default=True, help="Deals of each grade.")
def main(sample):
    rng = random.Random(1)
    print("| Grade | Fewest cells, mean | 0 or 1 | 2 | 3 or more |\n|---|--:|--:|--:|--:|")
    for grade in catalogue.DIFFICULTIES:
        numbers = []
        for _ in range(sample):
            numbers.append(catalogue.draw(RULES, rng, difficulty=grade, avoid=numbers))
        needs = [fewest_cells(number) for number in numbers]
        shares = [fmean(min(max(need, 1), 3) == cells for need in needs) for cells in (1, 2, 3)]
        print(f"| {grade} | {fmean(needs):.2f} | {' | '.join(f'{s:.0%}' for s in shares)} |")


if __name__ == "__main__":
    main()
