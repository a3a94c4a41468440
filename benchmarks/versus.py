"""FreeCell Race beside a Colyseus room, on the same load. See docs/performance.md.

.venv/bin/python -m benchmarks.versus
"""

from itertools import count
from pathlib import Path
from typing import TypeAlias

import click
import uvloop

from .load import chart, machine
from .load.measure import Figures, measure
from .load.scenarios import BROWSER, SCENARIOS, Scenario
from .load.servers import Colyseus, Ours

CHART = Path(__file__).parent.parent / "docs/images/versus.svg"
ACKNOWLEDGED_WITHIN_MS = 50

ROWS = {
    "CPU per move, µs": "total_us",
    "of which the hub": "hub_us",
    "of which Redis": "redis_us",
    "Acknowledgement p50, ms": "ack_p50_ms",
    "Acknowledgement p99, ms": "ack_p99_ms",
    "A rival sees it p50, ms": "seen_p50_ms",
    "A rival sees it p99, ms": "seen_p99_ms",
    "Hub memory per connection, KB": "kb_a_connection",
    "The load's own lateness p99, ms": "sent_p99_ms",
}
WHOLE_RACE_ROWS = {
    "CPU per move, first move to results, µs": "whole_us",
    "Acknowledgement p99, first move to results, ms": "whole_ack_p99_ms",
}

Pair: TypeAlias = tuple[Figures, Figures]
"""Ours and Colyseus's."""


@click.command()
@click.argument("scenarios", nargs=-1, type=click.Choice(list(SCENARIOS)))
@click.option("--racers", default=1600, show_default=True)
@click.option("--runs", default=5, show_default=True, help="Of each server, in turn.")
@click.option("--capacity", "step", type=int, help="Also find the most racers, in steps of this.")
def main(scenarios: tuple[str, ...], racers: int, runs: int, step: int | None) -> None:
    """Measure these scenarios, or else all of them and draw the chart."""
    machine.prepare()
    Colyseus.install()
    print(f"{machine.describe()}; {uvloop.run(_redis_settings())}")
    chosen = [SCENARIOS[name] for name in scenarios or SCENARIOS]
    medians = {scenario: _compare(scenario, racers, runs) for scenario in chosen}
    if not scenarios:
        _draw(racers, medians)
    if step:
        for kind in Ours, Colyseus:
            print(f"Most racers, {kind.__name__}: {_most_racers(kind, step)}", flush=True)


async def _redis_settings() -> str:
    async with Ours.running() as server:
        return server.redis_settings


def _compare(scenario: Scenario, racers: int, runs: int) -> Pair:
    whole = scenario is BROWSER
    pairs = [
        [_run(kind, racers, scenario, to_the_end=whole) for kind in (Ours, Colyseus)]
        for _ in range(runs)
    ]
    ours, theirs = map(Figures.median_of, zip(*pairs, strict=True))
    print(f"\n| {scenario.title}, {racers:,} racers, median of {runs} | FreeCell Race | Colyseus |")
    for label, name in (ROWS | WHOLE_RACE_ROWS if whole else ROWS).items():
        print(f"| {label} | {getattr(ours, name):.0f} | {getattr(theirs, name):.0f} |")
    print(f"| The load's share of its core | {ours.load_share:.0%} | {theirs.load_share:.0%} |")
    print(f"CPU ratio in mid-race: {ours.total_us / theirs.total_us:.2f}")
    if whole:
        print(f"From first move to results: {ours.whole_us / theirs.whole_us:.2f}")
    print(flush=True)
    return ours, theirs


def _run(
    kind: type[Ours | Colyseus], racers: int, scenario: Scenario, *, to_the_end: bool
) -> Figures:
    figures = uvloop.run(measure(kind, racers, to_the_end=to_the_end, scenario=scenario))
    doubt = "" if figures.load_kept_up else " (the load fell behind, so this is no fair run)"
    summary = f"{figures.total_us:.0f} µs a move, p99 {figures.ack_p99_ms:.0f} ms"
    print(f"{kind.__name__}, {racers:,} racers: {summary}{doubt}", flush=True)
    return figures


def _most_racers(kind: type[Ours | Colyseus], step: int) -> str:
    """Step up until acknowledgements fall behind twice in a row."""
    for racers in count(step, step):
        runs = (_run(kind, racers, BROWSER, to_the_end=False) for _ in range(2))
        if not any((last := run).ack_p99_ms < ACKNOWLEDGED_WITHIN_MS for run in runs):
            break
    return f"{racers - step:,}" + ("" if last.load_kept_up else " or more: the load fell behind")


def _draw(racers: int, medians: dict[Scenario, Pair]) -> None:
    groups = [
        (f"{scenario.title}: CPU per move, Redis included", "µs", ours.total_us, theirs.total_us)
        for scenario, (ours, theirs) in medians.items()
    ]
    ours, theirs = medians[BROWSER]
    groups += [
        ("CPU per move, first move to results", "µs", ours.whole_us, theirs.whole_us),
        ("Hub memory per connection", "KB", ours.kb_a_connection, theirs.kb_a_connection),
    ]
    CHART.write_text(chart.draw(f"{racers:,} racers on one core; shorter is better", groups))


if __name__ == "__main__":
    main()
