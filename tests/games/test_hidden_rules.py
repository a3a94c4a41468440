import json
import random

import pytest

from freecell_race.engine import DECK, BadRules, GameError, Move
from freecell_race.games import Auto, game_for
from freecell_race.games.hidden.play import HiddenPlay
from freecell_race.games.hidden.rules import Layout
from tests.support.hidden_play import HIDDEN, act, known_wins, line_of, random_action, vector


def position(variant, *columns, stock="", waste="", home=(0, 0, 0, 0), autoplay=True):
    """Starts a play from columns such as "9C 2D | 5H", where what precedes a bar is face down."""
    deck, rules = [], game_for(variant).hidden_rules

    def ids(faces):
        deck.extend(faces)
        return tuple(range(len(deck) - len(faces), len(deck)))

    columns = [*columns, *[""] * (len(rules.dealt.columns) - len(columns))]
    homes = [DECK[suit : 4 * top : 4] for suit, top in enumerate(home)]
    layout = Layout(
        tuple(ids(column.replace("|", " ").split()) for column in columns),
        tuple(len(column.rpartition("|")[0].split()) for column in columns),
        ids(stock.split()),
        ids(waste.split()),
        tuple(map(ids, homes)) if rules.dealt.foundations else (),
    )
    rigged = type("Rigged", (type(rules),), {"dealt": layout})(int(variant[-1]))
    play = HiddenPlay(rigged, deck, autoplay=autoplay)
    up = [stack.cards[stack.down :] for stack in play.piles.values()]
    play.learn(tuple((card, deck[card]) for cards in up for card in cards))
    return play


def played(play, text):
    return [face for move in line_of(text) for _, face in play.move(move)]


def refusal(play, move):
    before = play.piles, play.seen, play.moves
    with pytest.raises(GameError) as caught:
        play.move(line_of(move)[0] if isinstance(move, str) else move)
    assert (play.piles, play.seen, play.moves) == before
    return caught.value


@pytest.mark.parametrize("variant", HIDDEN)
def test_independent_solutions_win(variant):
    game = game_for(variant)
    for deal, line in known_wins(variant):
        play = game.start(deal, autoplay=False)
        assert play.progress == 0
        for move in line:
            assert play.progress < 100
            play.move(move)
        assert (play.won, play.home, play.progress) == (True, game.cards, 100)
        assert not play.out_of_moves
        assert sorted(play.seen) == list(enumerate(game.deck(deal)))


def test_these_games_have_no_cells():
    assert game_for("spider_2", 0).id == "spider_2:0"
    with pytest.raises(BadRules, match="has no cells"):
        game_for("klondike_1", 4)


@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        ("t0>t1x3", "face_down", "face down cannot move"),
        ("t0>t1x4", "too_few_cards", "the pile has 3"),
        ("t0>t1", "does_not_build", "9 of Hearts takes a black 8, not the 7 of Diamonds"),
        ("t0>t2x2", "kings_only", "takes a King, not the 8 of Spades"),
        ("t0>f", "not_next_home", "Ace of Diamonds must go home"),
        ("t0>fx2", "one_at_a_time", "one at a time"),
        ("t0>fD", "no_such_move", "goes home to f"),
        ("t0>w", "not_a_target", "cannot be put"),
        ("t7>t0", "no_such_pile", "t0 to t6"),
        ("s>t1", "face_down", "must be turned"),
        ("s>wx3", "one_at_a_time", "one turn"),
        ("w>s", "stock_not_empty", "once the stock is empty"),
        ("w>t1x2", "one_at_a_time", "Only the top card"),
        ("fH>t1", "empty_pile", "foundation is empty"),
    ],
)
def test_klondike_refuses(move, code, words):
    play = position("klondike_3", "2C | 8S 7D", "9H", stock="8C", waste="3C 4C")
    assert (refusal(play, move).code, words in refusal(play, move).message) == (code, True)


@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        ("t0>t1x3", "face_down", "face down cannot move"),
        ("t0>t1x2", "not_a_run", "7 of Hearts does not follow the 8 of Spades"),
        ("t0>t1", "does_not_build", "takes any 8, not the 7 of Hearts"),
        ("s>t", "empty_column", "Every column needs a card"),
        ("s>t1", "face_down", "every column at once"),
        ("t0>f", "whole_runs_only", "by itself"),
        ("t0>t", "not_a_target", "one column to another"),
        ("w>t0", "no_such_pile", "t0 to t9"),
    ],
)
def test_spider_refuses(move, code, words):
    play = position("spider_2", "9S | 8S 7H", "9H", stock="AS " * 10)
    assert (refusal(play, move).code, words in refusal(play, move).message) == (code, True)


def test_the_stock_turns_three_and_shows_each_face_once():
    play = position("klondike_3", stock="5C 6C 7C 8C")
    assert played(play, "s>w") == ["5C", "6C", "7C"]
    assert played(play, "s>w w>s s>w") == ["8C"]
    assert play.piles["w"].cards == (0, 1, 2)


def test_undo_turns_a_card_down_again_but_it_stays_seen():
    play = position("klondike_1", "2C | 8S", "9H")
    assert played(play, "t0>t1") == ["2C"]
    play.undo()
    assert refusal(play, "t0>t1x2").code == "face_down"
    play.restart()
    assert (0, "2C") in play.seen
    assert played(play, "t0>t1") == []


def test_autoplay_is_checked_not_counted_and_undone_with_the_move_before():
    play = position("klondike_1", "3C 2C AC | 8S", "9H", "AD")
    assert refusal(play, Auto("t2", "f")).code == "not_due"
    opening = play.piles
    played(play, "t0>t1")
    assert (play.home, play.due()) == (0, (Auto("t0", "f"), Auto("t2", "f")))
    for pile in ("t2", "t0", "t0"):
        play.move(Auto(pile, "f"))
    assert refusal(play, Auto("t0", "f")).code == "not_due"
    assert (play.moves, play.home) == (1, 3)
    play.undo()
    assert (play.piles, play.moves) == (opening, 0)


@pytest.mark.parametrize(
    ("variant", "autoplay", "due"),
    [("klondike_1", True, 1), ("klondike_1", False, 0), ("klondike_3", True, 0)],
)
def test_autoplay_takes_from_the_waste_only_when_turning_one(variant, autoplay, due):
    play = position(variant, stock="AC", autoplay=autoplay)
    played(play, "s>w")
    assert play.due() == (Auto("w", "f"),) * due


def test_autoplay_leaves_a_card_that_was_just_brought_down():
    play = position("klondike_1", "3H", "AD", stock="9C", home=(2, 0, 0, 0))
    played(play, "fC>t0")
    play.move(Auto("t1", "f"))
    assert play.due() == ()
    played(play, "s>w")
    assert play.due() == (Auto("t0", "f"),)


def test_klondike_is_out_of_moves_once_the_stock_is_known_to_be_useless():
    play = position("klondike_3", "2C | 9H", stock="8S 4C 5C")
    assert not play.out_of_moves
    played(play, "s>w")
    assert play.out_of_moves
    single = position("klondike_1", "2C | 9H", stock="8S 4C 5C")
    played(single, "s>w s>w s>w")
    assert not single.out_of_moves


def test_a_deal_completes_a_run_even_for_a_client_that_learns_of_it_late():
    columns = ["4H | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", *["9H"] * 9]
    server = position("spider_2", *columns, stock="AS " * 20)
    client = HiddenPlay(server.rules, autoplay=True)
    client.learn(server.seen)
    shown = server.move(Move("s", "t"))
    assert (server.home, shown[-1]) == (13, (0, "4H"))
    client.move(Move("s", "t"))
    assert refusal(client, "s>t").code == refusal(client, "t1>t2").code == "not_known_yet"
    client.learn(shown)
    assert client.piles == server.piles


@pytest.mark.parametrize("variant", HIDDEN)
def test_the_rest_plays_itself_only_once_nothing_is_face_down(variant):
    deal, line = known_wins(variant)[0]
    play, moves = game_for(variant).start(deal, autoplay=True), iter(line)
    while not play.finish():
        play.move(next(moves))
    assert not any(stack.down for pile, stack in play.piles.items() if pile != "s")
    for move in play.finish():
        play.move(move)
    assert play.won


@pytest.mark.parametrize("variant", HIDDEN)
def test_a_client_whose_faces_come_late_keeps_in_step(variant):
    game, rng = game_for(variant), random.Random(variant)
    deal, line = known_wins(variant)[1]
    server, client = game.start(deal, autoplay=True), game.follow(game.opening(deal), autoplay=True)
    on_the_way = ()
    for action in [*line, "restart", *[None] * 300]:
        action = action or random_action(server, rng)
        shown, refused = act(server, action)
        if refused:
            continue
        if act(client, action)[1]:
            client.learn(on_the_way)
            assert act(client, action) == ((), None)
        on_the_way += shown
        if rng.random() < 0.3:
            client.learn(on_the_way)
            assert (client.piles, client.progress) == (server.piles, server.progress)
            assert client.seen == server.seen


@pytest.mark.parametrize("variant", HIDDEN)
def test_nothing_depends_on_a_card_that_has_not_been_seen(variant):
    game, rng = game_for(variant), random.Random(variant)

    def told(play, action):
        shown, refused = act(play, action)
        state = play.piles, play.progress, play.out_of_moves, play.due(), play.finish()
        return shown, refused and refused.args, state, list(play.legal_moves())

    play, actions, answers = game.start(7, autoplay=True), [], []
    for _ in range(60):
        actions.append(random_action(play, rng))
        answers.append(told(play, actions[-1]))
    deck = game.deck(7)
    unseen = [face for card, face in enumerate(deck) if card not in play.faces]
    other = tuple(play.faces.get(card) or unseen.pop() for card in range(len(deck)))
    assert other != deck
    twin = HiddenPlay(game.hidden_rules, other, autoplay=True)
    assert [told(twin, action) for action in actions] == answers
    hints = [game.hint(each.seen, each.line, autoplay=True) for each in (play, twin)]
    assert hints[0] == hints[1]


@pytest.mark.parametrize("variant", ["klondike_3", "spider_2"])
def test_random_play_is_repeatable_and_loses_no_card(variant):
    made = vector(variant, 1)
    assert json.dumps(made) == json.dumps(vector(variant, 1))
    assert len({step["refusal"] for step in made["steps"]}) > 6
    for step in made["steps"]:
        cards = sorted(card for pile in step["piles"].values() for card in pile["cards"])
        assert cards == list(range(len(made["deck"])))
