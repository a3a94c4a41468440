"""FreeCell Race beside a Colyseus room, on the same load. See docs/performance.md.

.venv/bin/python -m benchmarks.versus
"""

from itertools import count
from pathlib import Path

import click
import uvloop

from .load import chart, machine
from .load.measure import Figures, measure
from .load.servers import Colyseus, Ours

CHART = Path(__file__).parent.parent / "docs/images/versus.svg"
ACKNOWLEDGED_WITHIN_MS = 50

ROWS = {
    "CPU per move in mid-race, µs": "total_us",
    "of which the hub": "hub_us",
    "of which Redis": "redis_us",
    "CPU per move, first move to results, µs": "whole_us",
    "Acknowledgement p50, ms": "ack_p50_ms",
    "Acknowledgement p99, ms": "ack_p99_ms",
    "A rival sees it p50, ms": "seen_p50_ms",
    "A rival sees it p99, ms": "seen_p99_ms",
    "Acknowledgement p99, first move to results, ms": "whole_ack_p99_ms",
    "Hub memory per connection, KB": "kb_a_connection",
    "The load's own lateness p99, ms": "sent_p99_ms",
}


@click.command()
@click.option("--racers", default=2000, show_default=True)
@click.option("--runs", default=5, show_default=True, help="Of each server, in turn.")
@click.option("--step", default=400, show_default=True, help="Of the search for the most racers.")
@click.option("--capacity/--no-capacity", default=True, help="Search for the most racers.")
def main(racers: int, runs: int, step: int, capacity: bool) -> None:
    machine.prepare()
    Colyseus.install()
    print(f"{machine.describe()}; {uvloop.run(_redis_settings())}")
    ours, theirs = map(Figures.median_of, zip(*(_pair(racers) for _ in range(runs)), strict=True))

    print(f"\n| {racers:,} racers, median of {runs} | FreeCell Race | Colyseus |\n|---|---|---|")
    for label, name in ROWS.items():
        print(f"| {label} | {getattr(ours, name):.0f} | {getattr(theirs, name):.0f} |")
    print(f"| The load's share of its core | {ours.load_share:.0%} | {theirs.load_share:.0%} |")
    print(f"\nCPU ratio: {ours.total_us / theirs.total_us:.2f} in mid-race, ", end="")
    print(f"{ours.whole_us / theirs.whole_us:.2f} from first move to results\n", flush=True)
    _draw(racers, ours, theirs)
    for kind in (Ours, Colyseus) if capacity else ():
        print(f"Most racers, {kind.__name__}: {_most_racers(kind, step)}", flush=True)


async def _redis_settings() -> str:
    async with Ours.running() as server:
        return server.redis_settings


def _pair(racers: int) -> tuple[Figures, Figures]:
    return _run(Ours, racers), _run(Colyseus, racers)


def _run(kind: type[Ours | Colyseus], racers: int, *, to_the_end: bool = True) -> Figures:
    figures = uvloop.run(measure(kind, racers, to_the_end=to_the_end))
    doubt = "" if figures.load_kept_up else " (the load fell behind, so this is no fair run)"
    summary = f"{figures.total_us:.0f} µs a move, p99 {figures.ack_p99_ms:.0f} ms"
    print(f"{kind.__name__}, {racers:,} racers: {summary}{doubt}", flush=True)
    return figures


def _most_racers(kind: type[Ours | Colyseus], step: int) -> str:
    """Step up until acknowledgements fall behind twice in a row."""
    for racers in count(step, step):
        runs = (_run(kind, racers, to_the_end=False) for _ in range(2))
        if not any((last := run).ack_p99_ms < ACKNOWLEDGED_WITHIN_MS for run in runs):
            break
    return f"{racers - step:,}" + ("" if last.load_kept_up else " or more: the load fell behind")


def _draw(racers: int, ours: Figures, theirs: Figures) -> None:
    groups = [
        ("CPU per move in mid-race, Redis included", "µs", ours.total_us, theirs.total_us),
        ("CPU per move, first move to results", "µs", ours.whole_us, theirs.whole_us),
        ("Acknowledgement at p99", "ms", ours.ack_p99_ms, theirs.ack_p99_ms),
        ("Hub memory per connection", "KB", ours.kb_a_connection, theirs.kb_a_connection),
    ]
    CHART.write_text(chart.draw(f"{racers:,} racers on one core; shorter is better", groups))


if __name__ == "__main__":
    main()
