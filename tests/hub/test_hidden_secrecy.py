"""Two decks that differ only in cards that a viewer has not seen send them the same bytes."""

import json
import random
import re
from contextlib import AsyncExitStack

import httpx
import pytest

from freecell_race.engine import Move
from freecell_race.games import Auto, game_for
from freecell_race.games.hidden.play import HiddenPlay
from freecell_race.sdk import Client
from tests.support.hidden_play import act, known_wins, random_action
from tests.support.raw import RawSocket
from tests.support.stacked_hub import StackedHub

GAMES = {"klondike_3": Move("s", "w"), "spider_4": Move("s", "t")}
"""Each with a move that turns cards whatever they are."""
VIEWERS = {"racer", "rival", "spectator", "link", "stranger"}
TIMES = re.compile(r'"(now|at|starts_at|ends_at)": ?\d+')


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with StackedHub(tmp_path_factory.mktemp("stacked")) as running:
        yield running


@pytest.fixture(scope="module")
async def people(hub):
    async with Client(hub.url) as client:
        yield client, *[await client.create_player(name) for name in ("Ann", "Bob", "Cy")]


def played(variant, deck, actions):
    """Returns the play, and its progress after each action."""
    play, progress = HiddenPlay(game_for(variant).hidden_rules, deck, autoplay=True), []
    for action in actions:
        act(play, action)
        progress.append(play.progress)
    return play, progress


def twin(deck, kept, rng):
    """Shuffles all but the cards that are kept."""
    loose = [face for card, face in enumerate(deck) if card not in kept]
    rng.shuffle(loose)
    return [face if card in kept else loose.pop() for card, face in enumerate(deck)]


async def take(socket, race, n, action):
    """Returns whether the action was stored."""
    if isinstance(action, Move):
        piles = {"from": action.source, "to": action.target, "count": action.count}
        await socket.send("move", race=race, n=n, auto=isinstance(action, Auto), **piles)
    else:
        await socket.send(action, race=race, n=n)
    return await socket.verdict(n) == "ack"


async def heard_in_a_race(hub, people, variant, deck, actions, boards):
    """Ann takes the actions and asks for hints. Returns all that each viewer was sent."""
    client, ann, bob, cy = people
    hub.stack(deck)
    code = await client.create_room(ann, variant=variant, boards=boards, hints=True, countdown=0)
    async with AsyncExitStack() as stack:

        async def enter(*where, query="", **how):
            socket = RawSocket(hub, *where, query=f"?protocol=2{query}", **how)
            return await stack.enter_async_context(socket)

        racer, rival = await enter(code, ann), await enter(code, bob)
        key = racer.first["room"]["hosting"]["watch_key"]
        sockets = {"racer": racer, "rival": rival, "spectator": await enter(code, cy)}
        sockets["link"] = await enter(key, through="watch")
        assert [await racer.ask("join"), await rival.ask("join")] == ["ok", "ok"]
        await racer.send("start")
        for socket in sockets.values():
            race = (await socket.next("started"))["race"]["id"]

        n = 1
        for index, action in enumerate(actions):
            n += await take(racer, race, n, action)
            # Any change to the room sends the steps that wait, so both races batch them alike.
            assert await racer.ask("lock", locked=index % 2 == 0) == "ok"
            if index % 20 == 0:
                assert await racer.ask("hint", race=race) == "ok"
                await racer.next("hint")
        assert await rival.ask("hint", race=race) == "ok"
        await rival.next("hint")
        assert not await take(rival, race, 1, Move("t6", "t0", 2))

        heard = {}
        for viewer, socket in sockets.items():
            await socket.catch_up()
            heard[viewer] = list(socket.heard)
        for viewer, player in ("spectator", cy), ("racer", ann), ("rival", bob):
            heard[viewer].append((await enter(code, player, query="&watch=1")).first)
        heard["racer"].append((await enter(code, ann)).first)
        heard["stranger"] = [(await enter(code)).first]
        http = await stack.enter_async_context(httpx.AsyncClient(base_url=hub.url))
        for path in f"rooms/{code}", f"rooms/{code}/history", f"races/{race}", f"players/{ann.id}":
            heard["stranger"].append((await http.get(f"/api/v1/{path}?protocol=2")).json())
        heard["stranger"].append({"page": (await http.get(f"/r/{code}")).text})
    return {viewer: _timeless(messages, code, key, race) for viewer, messages in heard.items()}


def _timeless(messages, *ids):
    """Leaves out ids and times, and the count of spectators, which comes on a timer."""
    kept = (each | {"spectators": 0} for each in messages if each.get("type") != "spectators")
    return [re.sub("|".join(ids), "ID", TIMES.sub(r'"\1": 0', json.dumps(each))) for each in kept]


@pytest.mark.parametrize("variant", GAMES)
async def test_nobody_learns_of_cards_that_no_racer_has_turned(hub, people, variant):
    (deal, win), rng = known_wins(variant)[0], random.Random(variant)
    deck, actions = game_for(variant).deck(deal), list(win[:12])
    play, _ = played(variant, deck, actions)
    for _ in range(30):
        actions.append(random_action(play, rng))
        act(play, actions[-1])
    other = twin(deck, play.faces, rng)
    assert other != list(deck)

    first = await heard_in_a_race(hub, people, variant, deck, actions, "open")
    assert await heard_in_a_race(hub, people, variant, other, actions, "open") == first
    assert first.keys() == VIEWERS
    last_turned = json.dumps(play.seen[-1])
    told = {viewer for viewer in VIEWERS if last_turned in "".join(first[viewer])}
    assert told == VIEWERS - {"rival"}
    assert sum('"rejected"' in message for message in first["racer"]) > 3


@pytest.mark.parametrize("variant", GAMES)
async def test_in_a_sealed_room_only_the_racer_learns_what_they_turn(hub, people, variant):
    game, rng = game_for(variant), random.Random(variant)
    deck, actions = game.deck(1), [GAMES[variant], GAMES[variant], "undo"]
    # Everyone is told how far a racer has come, so the other deck must leave them as far along.
    while True:
        other = twin(deck, dict(game.opening(1)), rng)
        if played(variant, other, actions)[1] == played(variant, deck, actions)[1]:
            break

    first = await heard_in_a_race(hub, people, variant, deck, actions, "sealed")
    second = await heard_in_a_race(hub, people, variant, other, actions, "sealed")
    assert {viewer for viewer in VIEWERS if first[viewer] != second[viewer]} == {"racer"}
