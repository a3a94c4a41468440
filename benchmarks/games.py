"""The solvers of Klondike and Spider. Prints the tables in docs/solver.md.

Times are CPU time on one core, and include shortening each line and replaying it.
"""

import random
import time
from statistics import fmean, median

import click

from freecell_race.games import VARIANTS, game_for
from freecell_race.solver import DEFAULT_BUDGET, STRENGTHS
from tests.support.oracle import rows

HIDDEN = [variant for variant in VARIANTS if game_for(variant).hidden]


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), 1000 * (time.process_time() - began)


def solving(game, count, budget):
    """Won, % | Proved lost, % | Median win, ms | Mean line, moves | Mean gap of `progress`"""
    known = {(row["variant"], row["deal"]): row["solvable"] for row in rows("hidden-verdicts")}
    wins, lost = [], 0
    for deal in range(1, count + 1):
        solution, ms = timed(game.solve, deal, budget)
        won = solution.verdict == "winnable"
        if solution.verdict != "unknown" and known.get((game.variant, deal), won) != won:
            raise click.ClickException(f"{game.variant} {deal} is not {solution.verdict}.")
        lost += solution.verdict == "unwinnable"
        if won:
            wins.append((ms, len(solution.moves), progress_gap(game, deal, solution.moves)))
    times, lengths, gaps = zip(*wins, strict=True)
    return 100 * len(wins) / count, 100 * lost / count, median(times), fmean(lengths), fmean(gaps)


def progress_gap(game, deal, line):
    """Compares `progress` with the share of the line played, until the rest plays itself."""
    play, shown = game.start(deal, autoplay=False), []
    for move in line:
        play.move(move)
        shown.append(play.progress)
        if play.finish():
            break
    return fmean(abs(progress - 100 * n / len(shown)) for n, progress in enumerate(shown, 1))


def drawing(game, count, budget):
    """Median draw, ms | Mean | Slowest"""
    times = [timed(game.draw, random.Random(seed))[1] for seed in range(count)]
    return median(times), fmean(times), max(times)


def hinting(game, count, budget):
    """Won by following hints, % | Mean hint, ms"""
    wins, times = 0, []
    for deal in range(1, count + 1):
        play = game.start(deal, autoplay=False)
        while True:
            hint, ms = timed(lambda play: game.hint(play.seen, play.line, autoplay=False), play)
            times.append(ms)
            if not hint.move:
                break
            play.move(hint.move)
        wins += play.won
    return 100 * wins / count, fmean(times)


def bots(game, count, budget):
    """Median `casual` bot, minutes | `steady` | `expert`"""
    chance = random.Random(0)
    deals = [game.draw(chance) for _ in range(count)]
    for strength in STRENGTHS:
        runs = [game.bot_run(deal, strength, chance, autoplay=True, undo=True) for deal in deals]
        yield median(run.turns[-1].at for run in runs) / 60_000


TABLES = {table.__name__: table for table in (solving, drawing, hinting, bots)}


@click.command()
@click.argument("table", type=click.Choice(list(TABLES)), default="solving")
@click.option("--variant", "variants", type=click.Choice(HIDDEN), multiple=True, default=HIDDEN)
@click.option("--count", default=200, show_default=True, help="Deals for each game.")
@click.option("--budget", default=DEFAULT_BUDGET, show_default=True, help="For solving.")
def main(table, variants, count, budget):
    heading = TABLES[table].__doc__
    click.echo(f"| {count} deals | {heading} |\n|---|{'--:|' * len(heading.split('|'))}")
    for variant in variants:
        figures = TABLES[table](game_for(variant), count, budget)
        click.echo(f"| `{variant}` | {' | '.join(f'{figure:,.1f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
