"""Fit one set of the solver's weights by the cross-entropy method, and print each generation's.

    python -m benchmarks.solver_tuning --rules freecell:4 --rules freecell:3 --move-price 0.1

It trains on deals above 100,000, which no other benchmark uses.
"""

import math
import random
from statistics import fmean, pstdev

import click

from freecell_race.engine import Rules, deal
from freecell_race.solver.columns import FOUNDATION
from freecell_race.solver.search import Search
from freecell_race.solver.weights import Weights, weights_for

TRAINING_DEALS = range(100_001, 1_000_000)
POPULATION, ELITE, DEALS_A_GENERATION = 14, 4, 40
BUDGET = 600
MOVES_IF_UNSOLVED = 65


def loss(weights, boards, move_price):
    """The mean of log(positions), plus a price for each move that sends no card home."""
    losses = []
    for board in boards:
        search = Search(board, weights)
        positions = search.advance(BUDGET)
        if search.steps is None:
            losses.append(math.log(3 * BUDGET) + move_price * MOVES_IF_UNSOLVED)
        else:
            moves = sum(onto != FOUNDATION for _, onto in search.steps)
            losses.append(math.log(positions) + move_price * moves)
    return fmean(losses)


@click.command(help=__doc__)
@click.option("--rules", "names", multiple=True, default=["freecell:4"], help="VARIANT:CELLS")
@click.option("--move-price", default=0.1)
@click.option("--generations", default=25)
@click.option("--seed", default=1)
def main(names, move_price, generations, seed):
    rng = random.Random(seed)
    rules = [Rules.of(name.split(":")[0], int(name.split(":")[1])) for name in names]
    means = [math.log(w) for w in weights_for(rules[0])[0]]
    spreads = [0.5] * len(means)
    for _ in range(generations):
        numbers = rng.sample(TRAINING_DEALS, DEALS_A_GENERATION)
        boards = [deal(number, rng.choice(rules)) for number in numbers]
        trials = [list(map(rng.gauss, means, spreads)) for _ in range(POPULATION)]
        ranked = sorted((loss(Weights(*map(math.exp, t)), boards, move_price), t) for t in trials)
        for index, values in enumerate(zip(*(t for _, t in ranked[:ELITE]), strict=True)):
            means[index] += 0.7 * (fmean(values) - means[index])
            spreads[index] += 0.15 * (1.15 * pstdev(values) - spreads[index])
        weights = ", ".join(f"{math.exp(mean - means[0]):.2g}" for mean in means)
        print(f"{ranked[POPULATION // 2][0]:.2f}  Weights({weights})", flush=True)


if __name__ == "__main__":
    main()
