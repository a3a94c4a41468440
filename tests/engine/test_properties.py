from itertools import product

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from freecell_race.engine import (
    CELLS,
    COLUMNS,
    DECK,
    HOME,
    MAX_DEAL,
    Board,
    Game,
    GameError,
    Move,
    Rules,
    deal,
)

any_rules = st.one_of(
    st.builds(Rules.of, st.sampled_from(["freecell", "bakers"]), st.integers(0, 8)),
    st.just(Rules.of("eight_off")),
)


@st.composite
def games(draw):
    game = Game(deal(draw(st.integers(1, MAX_DEAL)), draw(any_rules)), autoplay=draw(st.booleans()))
    for choice in draw(st.lists(st.integers(0, 999), min_size=5, max_size=60)):
        if legal := list(game.board.legal_moves()):
            game.play(legal[choice % len(legal)])
    return game


def allows(board, move):
    try:
        board.play(move)
    except GameError:
        return False
    return True


@given(games())
def test_there_are_always_52_cards(game):
    board = game.board
    home = [card for i, card in enumerate(DECK) if i // 4 < board.foundations[i % 4]]
    table = [card for pile in (*board.columns, board.cells) for card in pile if card]
    assert sorted(home + table) == sorted(DECK)


@given(games())
def test_undo_inverts_any_move(game):
    before = game.board, game.moves
    for move in game.board.legal_moves():
        game.play(move)
        game.undo()
        assert (game.board, game.moves) == before


@given(games())
def test_the_legal_moves_are_exactly_those_that_play_accepts(game):
    piles = (*COLUMNS, *CELLS, HOME)
    tried = (Move(*move) for move in product(piles, piles, range(1, 7)))
    accepted = {move for move in tried if allows(game.board, move)}
    assert accepted == {move for move in game.board.legal_moves() if move.count < 7}


@st.composite
def supermoves(draw):
    """A run in the first column, its destination in the second, and some room to spare."""
    rules = draw(any_rules)
    free_cells = draw(st.integers(0, min(rules.cells, 2)))
    spare_columns, length = draw(st.integers(0, 2)), draw(st.integers(1, 9))
    into_empty = draw(st.booleans())
    top = 13 if into_empty and draw(st.booleans()) else 12
    suits = "SS" if rules.variant.by_suit else "SH"
    ladder = ["A23456789TJQK"[rank - 1] + suits[rank % 2] for rank in range(1, 14)]
    run = tuple(reversed(ladder[top - length : top]))
    # An Ace takes nothing, so these piles are simply in the way.
    columns = [("AC", *run), () if into_empty else (ladder[top],), *[()] * spare_columns]
    columns += [("AC",)] * (8 - len(columns))
    cells = (None,) * free_cells + ("AC",) * (rules.cells - free_cells)
    return Board(rules, tuple(columns), cells), Move("t0", "t1", length)


def can_be_done_singly(board, move):
    run = board.columns[0][-move.count :]
    goal = (board.columns[0][: -move.count], board.columns[1] + run)
    unexplored, seen = [board], set()
    while unexplored:
        current = unexplored.pop()
        if current.columns[:2] == goal:
            return True
        for step in current.legal_moves():
            if step.count == 1 and step.target != HOME and current.cards_in(step.source)[-1] in run:
                after = current.play(step)
                key = after.columns[:2], replace(after, columns=after.columns[2:]).position
                if key not in seen:
                    seen.add(key)
                    unexplored.append(after)
    return False


@given(supermoves())
def test_a_supermove_is_legal_exactly_when_it_can_be_done_one_card_at_a_time(case):
    board, move = case
    assert allows(board, move) == can_be_done_singly(board, move)
