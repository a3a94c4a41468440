"""The browser's Klondike and Spider, held to the server's and to the oracle."""

import json

import pytest

from freecell_race.engine import GameError
from freecell_race.games import VARIANTS, game_for
from tests.support.hidden_play import HIDDEN, known_wins, vector
from tests.support.oracle import rows

_TRACE = """async (games, [text, blind]) => {
    const { variant, deal, autoplay, opening, steps } = JSON.parse(text);
    const type = await games.loadGame(variant);
    const game = blind ? type.follow(opening, { autoplay }) : type.start(deal, { autoplay });
    const wire = (move) => ({ auto: false, ...move });
    return JSON.stringify(steps.map(({ action, shown }) => {
        const known = game.seen.length;
        let [refusal, message] = [null, null];
        try {
            game.apply(action);
        } catch (error) {
            [refusal, message] = [error.code, error.message];
        }
        if (blind) game.learn(shown);
        const piles = {};
        for (const { pile, cards, down } of game.board.stacks) {
            // The server has Spider's runs in one pile, each from its King.
            if (/f\\d/.test(pile))
                (piles.f ??= { cards: [], down }).cards.push(...cards.toReversed());
            else piles[pile] = { cards, down };
        }
        const { moves, home, progress, won, outOfMoves } = game;
        return {
            action, refusal, message, piles, moves, home, progress, won,
            shown: game.seen.slice(known), out_of_moves: outOfMoves,
            due: game.due().map(wire), finish: game.finish().map(wire),
        };
    }));
}"""


@pytest.fixture(scope="module")
async def games(browser, server):
    page = await browser.new_page()
    await page.goto(f"{server.url}/play")
    yield await page.evaluate_handle("importModule('games/index.js')")
    await page.close()


@pytest.mark.parametrize("variant", HIDDEN)
async def test_both_engines_agree_on_random_play_with_the_deck_or_with_late_faces(games, variant):
    for seed in range(6):
        text = json.dumps(vector(variant, seed))
        for blind in (False, True):
            trace = json.loads(await games.evaluate(_TRACE, [text, blind]))
            for step, expected in zip(trace, json.loads(text)["steps"], strict=True):
                assert step == expected, (seed, blind)


async def test_both_sides_list_the_same_games(games):
    listed = await games.evaluate(
        """({ VARIANTS }) =>
            VARIANTS.map((v) => [v.name, v.title, v.cards, v.hidden, v.maxDeal, v.length])"""
    )
    known = map(game_for, VARIANTS)
    assert listed == [[g.variant, g.title, g.cards, g.hidden, g.max_deal, g.length] for g in known]


async def test_the_browser_deals_what_the_oracle_and_the_server_deal(games):
    async def deck(variant, deal):
        return await games.evaluate(
            """async (games, [variant, deal]) => {
                const game = (await games.loadGame(variant)).start(Number(deal));
                const dealt = (pile) => game.opening.cardsIn(pile).at(-1);
                while (game.board.cardsIn("s").length)
                    game.apply({ type: "move", ...game.board.draw });
                const faces = (ids) => ids.map((id) => game.board.faceOf(id));
                const stock = faces(game.opening.cardsIn("s")).reverse();
                return { stock, tops: faces(game.opening.columns.map(dealt)), seen: game.seen };
            }""",
            [variant, str(deal)],
        )

    for row in rows("hidden-deals"):
        found = await deck(row["variant"], row["deal"])
        assert found["stock"] == row["stock"]
        assert found["tops"] == [column[-1] for column in row["columns"]]
    for variant in ("klondike_3", "spider_4"):
        for deal in (2**31, 2**32, 2**33 - 1, 2**33, 7_654_321_098_765_432, 2**53 - 1):
            faces, seen = game_for(variant).deck(deal), (await deck(variant, deal))["seen"]
            assert len(seen) > 30
            assert seen == [[card, faces[card]] for card, _ in seen]


@pytest.mark.parametrize("variant", HIDDEN)
async def test_every_oracle_solution_wins_in_the_browser(games, variant):
    wins = [
        (deal, [(move.source, move.target, move.count) for move in line])
        for deal, line in known_wins(variant)
    ]
    homes = await games.evaluate(
        """async (games, [variant, wins]) => {
            const type = await games.loadGame(variant);
            return JSON.parse(wins).map(([deal, line]) => {
                const game = type.start(deal);
                for (const [from, to, count] of line) game.apply({ type: "move", from, to, count });
                return game.home;
            });
        }""",
        [variant, json.dumps(wins)],
    )
    assert set(homes) == {game_for(variant).cards}


@pytest.mark.parametrize(
    ("variant", "cells", "deal"), [("canfield", 0, 1), ("spider_2", 4, 1), ("klondike_1", 0, 0)]
)
async def test_both_sides_refuse_games_and_deals_in_the_same_words(games, variant, cells, deal):
    with pytest.raises(GameError) as refused:
        game_for(variant, cells).deck(deal)
    assert [refused.value.code, refused.value.message] == await games.evaluate(
        """(games, [variant, cells, deal]) => games.loadGame(variant, cells)
            .then((type) => type.start(deal)).catch(({ code, message }) => [code, message])""",
        [variant, cells, deal],
    )


_ARRANGED = """async (games, [variant, piles, tapped]) => {
    const game = (await games.loadGame(variant)).arrange(piles);
    if (!tapped) return game.stuck;
    try { return game.board.bestMove(...tapped).to; } catch ({ code }) { return code; }
}"""


@pytest.mark.parametrize(
    ("variant", "piles", "tapped", "outcome"),
    [
        ("klondike_1", {"w": "2H", "t0": "3S", "fH": "AH"}, ["w", 1], "f"),
        ("klondike_1", {"t0": "3S", "t1": "9d 2H", "t2": "3C"}, ["t1", 1], "t2"),
        ("klondike_1", {"t0": "9d KS QH"}, ["t0", 2], "t1"),
        ("klondike_1", {"t0": "KS QH"}, ["t0", 2], "no_place"),
        ("klondike_1", {"t3": "3S", "fH": "2H"}, ["fH", 1], "t3"),
        ("spider_2", {"t0": "9h 5S", "t1": "6H", "t2": "6S", "t3": "7S 6S"}, ["t0", 1], "t3"),
        ("spider_2", {"t0": "9h 5S", "t4": "6H"}, ["t0", 1], "t4"),
        ("spider_2", {"t0": "9h 5S"}, ["t0", 1], "t1"),
        ("freecell", {"t0": "9C 5H", "fH": "4H"}, ["t0", 1], "f"),
    ],
)
async def test_one_tap_chooses_as_a_player_would(games, variant, piles, tapped, outcome):
    assert await games.evaluate(_ARRANGED, [variant, piles, tapped]) == outcome


@pytest.mark.parametrize(
    ("variant", "piles", "stuck"),
    [
        ("klondike_1", {"t0": "as 6S 5H", "t1": "ad 6C", "w": "9C 9D"}, True),
        ("klondike_1", {"t0": "as 6S 5H", "t1": "ad 6C", "w": "4C 9D"}, False),
        ("klondike_3", {"t0": "as 6S 5H", "t1": "ad 6C", "w": "4C 9D"}, True),
        ("klondike_1", {"t0": "as 6S 5H", "t1": "ad 6C", "s": "9C"}, False),
        ("spider_2", {f"t{n}": "2s 6S" for n in range(10)} | {"t0": "2s 6H 5S"}, True),
        ("spider_2", {f"t{n}": "2s 6S" for n in range(10)} | {"t0": "2s 5S"}, False),
    ],
)
async def test_going_round_in_circles_is_being_stuck(games, variant, piles, stuck):
    assert await games.evaluate(_ARRANGED, [variant, piles, None]) is stuck


async def test_freecells_progress_is_the_servers(games):
    game, progress = game_for(), []
    play, line = game.start(1, autoplay=False), game.solve(1).moves
    for move in line:
        play.move(move)
        progress.append(play.progress)
    assert progress == await games.evaluate(
        """(games, line) => {
            const game = games.loadedGame().start(1, { autoplay: false });
            return line.map(([from, to, count]) => {
                game.apply({ type: "move", from, to, count });
                return game.progress;
            });
        }""",
        [(move.source, move.target, move.count) for move in line],
    )
