"""Seeded random play of Klondike and Spider, with what must follow each action.

`python -m tests.support.hidden_play` prints it as JSON, for holding the browser's rules to these.
"""

import json
import random

from freecell_race.engine import GameError, Move
from freecell_race.games import VARIANTS, Auto, game_for
from tests.support.oracle import rows

HIDDEN = [variant for variant in VARIANTS if game_for(variant).hidden]
PILES = [*(f"t{n}" for n in range(11)), "s", "w", "t", "f", "fC", "fD", "fH", "fS", "c0", ""]


def line_of(text):
    """Reads moves written as in `hidden-solutions.jsonl`, such as `s>w t1>t4x3`."""
    moves = []
    for word in text.split():
        piles, _, count = word.partition("x")
        moves.append(Move(*piles.split(">"), int(count or 1)))
    return moves


def known_wins(variant):
    wins = [row for row in rows("hidden-solutions") if row["variant"] == variant]
    return [(row["deal"], line_of(row["moves"])) for row in wins]


def random_action(play, rng):
    """Picks a move, "undo" or "restart". About a third are refused."""
    roll = rng.random()
    if roll < 0.08:
        return "restart" if roll < 0.003 else "undo"
    if roll < 0.4:
        piles = [*play.piles, "f"] if rng.random() < 0.7 else PILES
        kind = Auto if rng.random() < 0.1 else Move
        return kind(rng.choice(piles), rng.choice(piles), rng.choice([0, 1, 1, 1, 1, 1, 2, 3, 9]))
    if play.due() and roll < 0.8:
        return rng.choice(play.due())
    move = rng.choice(list(play.legal_moves()) or [Move("s", "t")])
    return Auto(move.source, move.target, move.count) if roll > 0.97 else move


def act(play, action):
    """Returns the faces that an action shows for the first time, and its refusal if any."""
    try:
        if isinstance(action, Move):
            return play.move(action), None
        getattr(play, action)()
    except GameError as refusal:
        return (), refusal
    return (), None


def vector(variant, seed, actions=150):
    """Plays none, half or nearly all of a known win, plays at random, and finishes if it can."""
    rng = random.Random(f"{variant} {seed}")
    deal, win = rng.choice(known_wins(variant))
    game, autoplay = game_for(variant), seed % 4 != 3
    play = game.start(deal, autoplay=autoplay)
    made = {"variant": variant, "deal": deal, "autoplay": autoplay, "deck": game.deck(deal)}
    made["opening"] = {"shown": play.seen, **_state(play)}
    steps = [_step(play, move) for move in win[: (0, len(win) // 2, -6)[seed % 3]]]
    steps += [_step(play, random_action(play, rng)) for _ in range(actions)]
    return made | {"steps": steps + [_step(play, move) for move in play.finish()]}


def vectors(seeds=6):
    return [vector(variant, seed) for variant in HIDDEN for seed in range(seeds)]


def _step(play, action):
    shown, refusal = act(play, action)
    return {
        "action": _wire(action) if isinstance(action, Move) else {"type": action},
        "refusal": refusal and refusal.code,
        "message": refusal and refusal.message,
        "shown": shown,
        **_state(play),
    }


def _state(play):
    return {
        "piles": {pile: stack._asdict() for pile, stack in play.piles.items()},
        "moves": play.moves,
        "home": play.home,
        "progress": play.progress,
        "won": play.won,
        "out_of_moves": play.out_of_moves,
        "due": [_wire(move) for move in play.due()],
        "finish": [_wire(move) for move in play.finish()],
    }


def _wire(move):
    piles = {"from": move.source, "to": move.target, "count": move.count}
    return {"type": "move", **piles, "auto": isinstance(move, Auto)}


if __name__ == "__main__":
    print(json.dumps(vectors()))
