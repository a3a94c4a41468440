"""The browser's rules and the server's, on the same vectors.

A line of tests/data/rules.jsonl is a deal or a position, actions ("t0 c1 1", "undo", "restart"),
and what must hold after the last of them.
"""

import random

import pytest

from freecell_race.engine import CELLS, COLUMNS, HOME, Game, GameError, Move, Rules, deal
from tests.browser.table import layout_of
from tests.support.boards import board
from tests.support.oracle import moves_of, rows
from tests.support.positions import ALL_RULES

_TRACE = """(rules, { variant, cells, deal, position, autoplay, actions }) => {
    const chosen = rules.rulesOf(variant, cells);
    const opening = position ? rules.boardFrom(position, chosen) : rules.deal(deal, chosen);
    const game = new rules.Game(opening, { autoplay });
    const written = ({ from, to, count }) => `${from} ${to} ${count}`;
    return actions.map((action) => {
        const [from, to, count] = action.split(" ");
        let [automatic, refusal] = [[], null];
        try {
            automatic = game.apply(to ? { type: "move", from, to, count: +count } : { type: from });
        } catch (error) {
            refusal = [error.code, error.message];
        }
        const { board, home, moves, stuck, outOfMoves } = game;
        return {
            refusal, home, moves, stuck, out_of_moves: outOfMoves,
            automatic: automatic.map(written),
            legal: [...board.legalMoves()].map(written),
            columns: board.columns, cells: board.cells,
        };
    });
}"""


@pytest.fixture(scope="module")
async def in_browser(browser, server):
    """Calls a function with the browser's rules and an argument."""
    page = await browser.new_page()
    await page.goto(f"{server.url}/play")
    rules = await page.evaluate_handle("importModule('rules/index.js')")

    async def call(function, argument=None):
        return await rules.evaluate(function, argument)

    yield call
    await page.close()


def written(move):
    return f"{move.source} {move.target} {move.count}"


def act(game, action):
    """What the server's engine makes of an action, in the shape of `_TRACE`."""
    automatic, refusal = [], None
    try:
        match action.split():
            case [source, target, count]:
                automatic = game.play(Move(source, target, int(count)))
            case [name]:
                getattr(game, name)()
    except GameError as error:
        refusal = [error.code, error.message]
    return {
        **{name: getattr(game, name) for name in ("home", "moves", "stuck", "out_of_moves")},
        **layout_of(game.board),
        "refusal": refusal,
        "automatic": [written(move) for move in automatic],
        "legal": [written(move) for move in game.board.legal_moves()],
    }


def opening_of(vector):
    if "deal" in vector:
        return deal(vector["deal"], Rules.of(vector["variant"], vector["cells"]))
    columns, cells = vector["position"].values()
    held = " ".join(card or "-" for card in cells)
    return board(*map(" ".join, columns), cells=held, variant=vector["variant"])


@pytest.mark.parametrize("vector", rows("rules"), ids=lambda vector: vector["name"])
async def test_both_engines_give_a_vector_its_answer(in_browser, vector):
    game = Game(opening_of(vector), autoplay=vector["autoplay"])
    trace = [act(game, action) for action in vector["actions"]]
    expected = {"refusal": None, **vector["expect"]}
    assert {name: trace[-1][name] for name in expected} == expected
    assert await in_browser(_TRACE, vector) == trace


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda each: f"{each.variant.name}-{each.cells}")
async def test_both_engines_agree_on_random_play_legal_or_not(in_browser, rules):
    rng = random.Random(repr(rules))
    number, autoplay = rng.randrange(1, 2**33), rules.cells % 2 == 0
    game, actions, trace = Game(deal(number, rules), autoplay=autoplay), [], []
    piles = [*COLUMNS, *CELLS, HOME, "t8", "x"]
    for _ in range(150):
        wild = Move(rng.choice(piles), rng.choice(piles), rng.choice([0, 1, 1, 1, 2, 3, 9]))
        legal = rng.choice([*game.board.legal_moves()] or [wild])
        choices = [written(legal), written(wild), "undo", "restart"]
        actions += rng.choices(choices, weights=[50, 40, 9, 1])
        trace.append(act(game, actions[-1]))
    vector = {"variant": rules.variant.name, "cells": rules.cells, "deal": number}
    assert await in_browser(_TRACE, {**vector, "autoplay": autoplay, "actions": actions}) == trace


async def test_the_browser_deals_what_the_oracle_deals(in_browser):
    dealt = await in_browser(
        """(rules, rows) => rows.map((row) => {
            const { columns, cells } = rules.deal(row.deal, rules.rulesOf(row.variant));
            return { columns, cells };
        })""",
        rows("deals"),
    )
    assert dealt == [layout_of(row) for row in rows("deals")]


async def test_every_oracle_solution_wins_in_the_browser(in_browser):
    for row in rows("solutions"):
        vector = {**row, "autoplay": False, "actions": [written(move) for move in moves_of(row)]}
        last = await in_browser(f"(...given) => ({_TRACE})(...given).at(-1)", vector)
        assert (last["home"], last["moves"]) == (52, len(row["moves"]))


@pytest.mark.parametrize(
    ("variant", "cells", "number"),
    [("spider", 4, 1), ("freecell", 9, 1), ("eight_off", 4, 1), ("bakers", 4, 2**33)],
)
async def test_both_engines_refuse_rules_and_deals_in_the_same_words(
    in_browser, variant, cells, number
):
    with pytest.raises(GameError) as refused:
        deal(number, Rules.of(variant, cells))
    assert [refused.value.code, refused.value.message] == await in_browser(
        """(rules, [variant, cells, number]) => {
            try { rules.deal(number, rules.rulesOf(variant, cells)); }
            catch ({ code, message }) { return [code, message]; }
        }""",
        [variant, cells, number],
    )


FULL = ["KC", "KD", "KH", "KS", "QC", "QD"]


@pytest.mark.parametrize(
    ("position", "tapped", "outcome"),
    [
        (board("9C 5H", "6S"), ["t0", 1], "f"),
        (board("4H 9C 5H", "6S"), ["t0", 1], "t1"),
        (board("6C", "4H 6S 5H", "9D"), ["t1", 1], "t0"),
        (board("4H 9C 5H", "7S"), ["t0", 1], "t2"),
        (board("4H 9C 5H", "7S", *FULL), ["t0", 1], "c0"),
        (board("5H", "4H 7S"), ["t0", 1], "c0"),
        (board("5H 4S", "4H 7S"), ["t0", 2], "The 5 of Hearts has nowhere to go."),
        (board("4H", "7S", *FULL, cells="5H - - -"), ["c0", 1], "The 5 of Hearts has nowhere"),
        (board("5H 4S", "6S", *FULL, cells="2C 2D"), ["t0", 2], "That run has 2 cards"),
    ],
)
async def test_one_tap_prefers_home_then_a_column_then_an_empty_one_then_a_cell(
    in_browser, position, tapped, outcome
):
    chosen = await in_browser(
        """(rules, [layout, tapped]) => {
            const board = rules.boardFrom(layout, rules.rulesOf("freecell", layout.cells.length));
            try { return rules.bestMove(board, ...tapped).to; }
            catch ({ message }) { return message; }
        }""",
        [layout_of(position), tapped],
    )
    assert chosen.startswith(outcome)


async def test_redo_lasts_until_the_line_goes_another_way(in_browser):
    offered = await in_browser(
        """(rules) => {
            const game = new rules.Game(rules.deal(1, rules.rulesOf()));
            const move = (from, to) => ({ type: "move", from, to, count: 1 });
            const [undo, restart] = [{ type: "undo" }, { type: "restart" }];
            const [first, second, other] = [move("t0", "c0"), move("t1", "c1"), move("t2", "c0")];
            return [first, second, undo, undo, first, restart, other].map((action) => {
                game.apply(action);
                return game.redoMove?.from ?? null;
            });
        }"""
    )
    assert offered == [None, None, "t1", "t0", "t1", "t0", None]
