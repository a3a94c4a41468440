"""Who is told of a racer's `progress`, and when."""

import json
from itertools import pairwise

import redis

from freecell_race.engine import Rules, deal
from freecell_race.games.freecell_progress import progress
from freecell_race.store import keys
from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.raw import RawSocket

MOVES = solution()[:20]


def marks():
    """Gives cards home and progress, at the deal and after each move."""
    boards = [deal(1, Rules.of())]
    for move in MOVES:
        boards.append(boards[-1].play(move))
    return [(board.home, progress(board, 1)) for board in boards]


def racers_heard(socket):
    return [racer for each in socket.heard_of("progress") for racer in each["racers"]]


async def test_protocol_2_hears_of_progress_and_the_first_release_only_of_cards_home(
    client, second_server
):
    async with (
        racing(client, "Ann", "Bob") as race,
        RawSocket(second_server, race.code, query="?protocol=2") as new,
        RawSocket(second_server, race.code) as old,
    ):
        assert [racer["progress"] for racer in new.first["racers"]] == [0, 0]
        assert "progress" not in old.first["racers"][0]
        for move in MOVES:
            await play(race.seats[0], [move])
            for socket in (new, old):
                await socket.next("played")
                await socket.catch_up()
        changes = [(before, after) for before, after in pairwise(marks()) if before != after]
        assert [(each["home"], each["progress"]) for each in racers_heard(new)] == [
            after for _, after in changes
        ]
        assert racers_heard(old) == [
            {"player": race.players[0].id, "home": after[0]}
            for before, after in changes
            if before[0] != after[0]
        ]
        assert len(racers_heard(old)) < len(racers_heard(new))
        bob, ann = race.seats[1], race.players[0].id
        await bob.until(lambda: bob.racers[ann].progress == marks()[-1][1])


async def test_steps_in_the_first_format_get_their_progress_by_replay(
    client, second_server, redis_url
):
    async with racing(client, "Ann", "Bob", ranking="progress") as race:
        await play(race.seats[0], MOVES)
        with redis.Redis.from_url(redis_url) as store:
            log = keys.of_room(race.code).steps
            for index, step in enumerate(store.lrange(log, 0, -1)):
                store.lset(log, index, json.dumps(json.loads(step)[:5]))
        async with RawSocket(second_server, race.code, query="?protocol=2") as spectator:
            assert [each["progress"] for each in spectator.first["racers"]] == [marks()[-1][1], 0]
        for seat in race.seats:
            await seat.resign()
        results = await race.seats[0].finished()
        assert [each.progress for each in results] == [marks()[-1][1], 0]
