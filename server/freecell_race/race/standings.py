"""Ranking a race."""

from collections.abc import Sequence

from .race import Racer, Result
from .steps import Step, Steps, cards_home, final_line

FASTEST_HUMAN_MS_A_MOVE = 150


def standings(racers: Sequence[Racer], steps: Steps) -> list[Result]:
    """Finishers by time, then the rest by cards home. Equals share a place."""
    results = sorted((_result(racer, steps.get(racer.id, ())) for racer in racers), key=_merit)
    for result in results:
        result.place = 1 + sum(_merit(other) < _merit(result) for other in results)
    return results


def _merit(result: Result) -> tuple[bool, int]:
    return (True, -result.home) if result.time_ms is None else (False, result.time_ms)


def _result(racer: Racer, steps: Sequence[Step]) -> Result:
    moves, time_ms = len(final_line(steps)), racer.finish_time
    return Result(
        player=racer.id,
        name=racer.name,
        place=0,
        outcome=racer.ending.outcome if racer.ending else "timed_out",
        home=cards_home(steps),
        moves=moves,
        undos=sum(step.action.type == "undo" for step in steps),
        time_ms=time_ms,
        hints=racer.hints,
        bot=racer.bot,
        excused=racer.removed or (racer.late and not steps),
        # The average over the whole race, so a burst after a reconnection cannot trip it.
        too_fast=time_ms is not None and time_ms < moves * FASTEST_HUMAN_MS_A_MOVE,
    )
