"""The search has its own copy of the rules, and a proof of a loss is only as good as that copy."""

import pytest
from hypothesis import given, settings

from freecell_race.engine import DECK, Rules, autoplay, deal
from freecell_race.solver.columns import CELL, EMPTY_COLUMN, FOUNDATION
from freecell_race.solver.lines import replayed
from freecell_race.solver.search import Search
from freecell_race.solver.shortening import shortened
from freecell_race.solver.table import Table
from freecell_race.solver.weights import weights_for
from tests.support.boards import board
from tests.support.oracle import rows
from tests.support.positions import opening_of, positions

SMALL_LOSSES = [row for row in rows("verdicts") if 50 < row.get("states", 0) < 1500]


def table_for(position):
    return Table(position.rules, weights_for(position.rules)[0])


@settings(max_examples=300)
@given(positions())
def test_its_steps_lead_exactly_where_the_engines_moves_do(position):
    position, _ = autoplay(position)
    table = table_for(position)
    start = table.position(position)
    quiet, homeward = table.options(start)
    ours = {table.play(start, *step[:2])[-1] for step in [*quiet, *homeward]}
    engines = {table.position(position.play(move))[-1] for move in position.legal_moves()}
    assert ours - {start[-1]} == engines - {start[-1]}


@given(positions())
def test_it_refuses_every_step_that_it_does_not_offer(position):
    table = table_for(position)
    start = table.position(position)
    quiet, homeward = table.options(start)
    offered = {step[:2] for step in [*quiet, *homeward]}
    for card in range(len(DECK)):
        for onto in range(FOUNDATION + 1):
            result = table.play(start, card, onto)
            assert (card, onto) in offered or result is None or result[-1] == start[-1]


@given(positions())
def test_the_key_and_cost_that_a_step_promises_are_those_of_its_result(position):
    table = table_for(position)
    start = table.position(position)
    for card, onto, key, change in table.options(start)[0]:
        result = table.play(start, card, onto)
        assert key == result[-1]
        assert key == start[-1] or table.cost(start) + change == pytest.approx(table.cost(result))


def test_a_proof_visits_every_position_that_the_engine_can_reach():
    assert len(SMALL_LOSSES) > 10
    for row in SMALL_LOSSES:
        start, _ = autoplay(opening_of(row))
        reached, unexplored = {start.position}, [start]
        while unexplored:
            current = unexplored.pop()
            for move in current.legal_moves():
                result, _ = autoplay(current.play(move))
                if result.position not in reached:
                    reached.add(result.position)
                    unexplored.append(result)
        search = Search(start, weights_for(start.rules)[0])
        assert search.advance(10_000) == len(reached)
        assert search.exhausted


def test_shortening_drops_idle_moves_and_joins_a_cards_two_moves():
    position = board("JS QS KS")
    table = table_for(position)
    king, queen = DECK.index("KS"), DECK.index("QS")
    wasteful = [(king, CELL), (king, EMPTY_COLUMN), (king, CELL), (queen, CELL)]
    assert len(shortened(table, table.position(position), wasteful)) == 2


def test_a_line_that_does_not_win_is_never_passed_off_as_one():
    with pytest.raises(AssertionError, match="0 cards home"):
        replayed(deal(1, Rules.of()), [])
