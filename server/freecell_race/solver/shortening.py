"""Taking the needless moves out of a winning line."""

from collections.abc import Iterator, Sequence

from .columns import FOUNDATION
from .table import WON, Position, Step, Table, is_home


def shortened(table: Table, start: Position, steps: Sequence[Step]) -> list[Step]:
    """The line once no move can be left out, and no card's two moves can be made as one."""
    line = list(steps)
    while len(shorter := _one_pass(table, start, line)) < len(line):
        line = shorter
    return line


def _one_pass(table: Table, position: Position, steps: list[Step]) -> list[Step]:
    kept = []
    while steps:
        edits = (_played(table, position, edit) for edit in _without_first(steps))
        if (shorter := next((edit for edit in edits if edit is not None), None)) is not None:
            steps = shorter
            continue
        after = table.play(position, *steps[0])
        assert after, "the line has been played through"
        kept.append(steps[0])
        position, steps = after, steps[1:]
    return kept


def _without_first(steps: list[Step]) -> Iterator[list[Step]]:
    """The card stays where it is for now, or goes straight to where it would go next."""
    (card, onto), *rest = steps
    if onto == FOUNDATION:
        return
    yield rest
    for index, step in enumerate(rest):
        if step[0] == card:
            yield [step, *rest[:index], *rest[index + 1 :]]
            return


def _played(table: Table, position: Position, steps: list[Step]) -> list[Step] | None:
    """The steps that are still needed, or None if they no longer win."""
    needed = []
    for step in steps:
        if after := table.play(position, *step):
            needed.append(step)
            position = after
        elif not is_home(position, step[0]):
            return None
    return needed if position[-1] == WON else None
