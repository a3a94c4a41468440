"""Scoring a race: each racer's result, from their steps and from what the host did."""

from collections.abc import Iterable, Mapping, Sequence

from ..games import Auto
from .race import Race, Racer, Result
from .statuses import judge
from .steps import Step, Steps, cards_home, final_line

FASTEST_HUMAN_MS_A_MOVE = 150
"""Where every move needs aiming. A game with quicker moves has a lower floor of its own."""


def standings(race: Race, steps: Steps) -> list[Result]:
    """Ranks finishers by time, then the rest by the room's ranking. Equals share a place."""
    results = [
        _result(
            race, racer, steps.get(racer.id, ()), forfeited=has_forfeited(race, racer.id, steps)
        )
        for racer in race.racers
    ]
    return placed(results, cut_short=race.cut_short)


def placed(results: list[Result], *, cut_short: bool) -> list[Result]:
    """Gives each result its place among these, and returns them in that order."""
    merits = sorted(map(_merit, results))
    for result in results:
        result.place = 1 + merits.index(_merit(result))
    judge(results, cut_short=cut_short)
    return sorted(results, key=lambda result: (result.place, result.excused))


def has_forfeited(race: Race, host: str, steps: Mapping[str, Iterable[Step]]) -> bool:
    """Says whether a host used their tools while behind, which is no way out of a defeat."""

    def reached(player: str, at: int) -> int:
        taken = [step for step in steps.get(player, ()) if step.at <= at]
        return _progress(race, taken) if race.settings.ranking == "progress" else cards_home(taken)

    for rival in race.racers:
        if rival.removed_by == host and rival.ending:
            at = rival.ending.at
        elif race.cut_short_by == host and not (rival.removed_by or race.is_won):
            at = race.length
        else:
            continue
        if not rival.bot and reached(host, at) < reached(rival.id, at):
            return True
    return False


def _merit(result: Result) -> tuple[bool, int]:
    if result.time_ms is not None:
        return False, result.time_ms
    return True, -(result.home if result.progress is None else result.progress)


def _progress(race: Race, steps: Sequence[Step]) -> int:
    if steps and steps[-1].progress is not None:
        return steps[-1].progress
    game = race.new_game(steps[0].player if steps else None)
    for move in final_line(steps):
        game.move(move)
    return game.progress


def _result(race: Race, racer: Racer, steps: Sequence[Step], *, forfeited: bool) -> Result:
    moves = sum(not isinstance(move, Auto) for move in final_line(steps))
    time_ms = racer.finish_time
    floor = min(FASTEST_HUMAN_MS_A_MOVE, race.settings.game.fastest_ms_a_move)
    away, removed = racer.absent and not steps, racer.removed_by is not None
    return Result(
        player=racer.id,
        name=racer.name,
        place=0,
        # Among the excused, `resigned` means that the host removed them.
        outcome=racer.ending.outcome if racer.ending and (removed or not away) else "timed_out",
        home=cards_home(steps),
        moves=moves,
        undos=sum(step.action.type == "undo" for step in steps),
        time_ms=time_ms,
        hints=racer.hints,
        bot=racer.bot,
        # Someone who is already beaten keeps their place, or a friendly host could spare them.
        excused=away or (removed and not racer.beaten),
        forfeited=forfeited,
        # The average over the whole race, so a burst after a reconnection cannot trip it.
        too_fast=time_ms is not None and time_ms - racer.wait_ms < moves * floor,
        status="removed" if removed and not forfeited else None,
        ended_ms=racer.ending.at if racer.ending else race.length,
        late=racer.late or (racer.absent and not away),
        progress=_progress(race, steps) if race.settings.ranking == "progress" else None,
        handicap=race.handicaps.get(racer.id),
        wait_ms=min(racer.wait_ms, race.length),
        team=racer.team,
    )
