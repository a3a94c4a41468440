"""Ranking a race."""

from collections.abc import Iterator, Sequence

from .race import Race, Racer, Result
from .steps import Step, Steps, cards_home, final_line

FASTEST_HUMAN_MS_A_MOVE = 150


def standings(race: Race, steps: Steps) -> list[Result]:
    """Finishers by time, then the rest by cards home. Equals share a place."""
    results = sorted((_result(racer, steps.get(racer.id, ())) for racer in race.racers), key=_merit)
    forfeiters = set(_forfeiters(race, steps))
    for result in results:
        result.place = 1 + sum(_merit(other) < _merit(result) for other in results)
        result.forfeited = result.player in forfeiters
    return results


def _forfeiters(race: Race, steps: Steps) -> Iterator[str]:
    """A host's tools are no way out of a defeat."""

    def home(player: str, at: int) -> int:
        return cards_home([step for step in steps.get(player, ()) if step.at <= at])

    people = [racer for racer in race.racers if not racer.bot]
    anyone_finished = any(each.finish_time is not None for each in people)
    for rival in people:
        if (host := rival.removed_by) and rival.ending:
            at = rival.ending.at
        elif (host := race.cut_short_by) and not anyone_finished:
            at = race.length
        else:
            continue
        if home(host, at) < home(rival.id, at):
            yield host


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
        excused=bool(racer.removed_by) or racer.absent,
        # The average over the whole race, so a burst after a reconnection cannot trip it.
        too_fast=time_ms is not None and time_ms < moves * FASTEST_HUMAN_MS_A_MOVE,
    )
