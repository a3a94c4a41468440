"""A series in which each round puts out the slowest, until one is left.

The first round's racers are the field, and the series' table has a line for each. Who is out is
worked out from the list of cuts, so voiding a round only has to leave its cut out.
"""

from collections.abc import Iterator, Sequence

from ..race import Finish, Result
from ..room import Player, Room
from ..series import Cut, Exit, Line, Series


def under_way(room: Room) -> Series | None:
    """Returns the room's knockout, if it has a field and no winner yet."""
    series = room.series
    return series if series and series.knockout and series.table and not series.complete else None


def contenders(room: Room) -> list[Player]:
    """Returns the seats that the next race is open to. The others watch."""
    series = under_way(room)
    if series is None:
        return room.players
    still_in = {line.player for line in series.table if line.out is None}
    return [player for player in room.players if player.id in still_in]


def awaits_contender(room: Room) -> bool:
    """Says whether someone is away who would go out for it. Then only the host starts a round."""
    waited_for = contenders(room) if under_way(room) else []
    return not all(each.bot or room.is_present(each.id) for each in waited_for)


def cut(series: Series, finish: Finish) -> None:
    """Puts out the slowest of a round that was just added to the table, and tells `finish`."""
    still_in = {line.player for line in series.table if line.out is None}
    slowest = _slowest([result for result in finish.results if result.player in still_in])
    if slowest:
        why: Exit = "away" if slowest[0].excused else "slowest"
        series.cuts.append(Cut(finish.race, [result.player for result in slowest], why))
    survivors = _place(series)
    finish.knocked_out = [result.player for result in slowest]
    if _is_decided(survivors):
        finish.champions = [line.player for line in survivors if line.place == 1]


def settle(room: Room) -> None:
    """Puts out whoever has lost their seat, orders the table, and counts the rounds to come."""
    series = room.series
    if series is None or not series.knockout:
        return
    survivors, racing = _place(series), room.phase == "racing"
    if series.complete:
        return
    gone = [line.player for line in survivors if not room.player(line.player)]
    if gone and not racing and not _is_decided(survivors):
        series.cuts.append(Cut(None, gone, "left"))
        survivors = _place(series)
        if room.phase == "countdown" and _is_decided(survivors):  # Nobody is left to race.
            room.phase, room.race = "lobby", None
    if not series.table:
        field = room.race.racers if room.race and racing else room.players
        to_play = max(1, len(field) - 1)
    else:
        to_play = 0 if _is_decided(survivors) else len(survivors) - 1
    series.rounds = len(series.races) + max(to_play, racing)


def _slowest(results: Sequence[Result]) -> list[Result]:
    """Finds all who share last place, unless that is everyone. The away are behind any racer."""
    last = max((result.place for result in results), default=0)
    slowest = [result for result in results if result.excused]
    slowest = slowest or [result for result in results if result.place == last]
    return slowest if len(slowest) < len(results) else []


def _is_decided(survivors: Sequence[Line]) -> bool:
    """Nobody is made to watch bots race each other."""
    return len(survivors) < 2 or all(line.bot for line in survivors)


def _place(series: Series) -> list[Line]:
    """Puts the table in finishing order, and returns the lines of those who are still in."""
    survivors = series.table
    for line in survivors:
        line.out = line.out_in = None
    for made, round_number in _counted_cuts(series):
        going = [line for line in survivors if line.player in made.players]
        # After a void is taken back, a later round may have been raced for nothing.
        if _is_decided(survivors) or (made.race and len(going) == len(survivors)):
            continue
        survivors = [line for line in survivors if line.player not in made.players]
        for line in going:
            line.out, line.out_in, line.place = made.why, round_number, len(survivors) + 1
    only_bots = all(line.bot for line in survivors)
    for line in survivors:
        line.place = 1 + sum(only_bots and rival.merit < line.merit for rival in survivors)
    series.table.sort(key=lambda line: (line.place, line.merit))
    return survivors


def _counted_cuts(series: Series) -> Iterator[tuple[Cut, int | None]]:
    for made in series.cuts:
        if made.race is None:
            yield made, None
        elif made.race in series.races:
            yield made, series.races.index(made.race) + 1
