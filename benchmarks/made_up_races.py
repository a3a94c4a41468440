"""Filling a store with ordinary races that nobody had to play."""

import asyncio
import random
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, count

from msgspec.structs import replace

from freecell_race.durations import DAY_MS
from freecell_race.protocol.history import MOST_ROUNDS
from freecell_race.race import commands
from freecell_race.race.commands import Actor, Context
from freecell_race.race.decide import Decision, decide
from freecell_race.race.founding import friends_room
from freecell_race.race.ghosts import bot_ghost
from freecell_race.race.race import Ending, Finish, Race, Result
from freecell_race.race.record import RaceRecord
from freecell_race.race.room import Person, Room
from freecell_race.race.series import Round
from freecell_race.race.settings import Settings
from freecell_race.race.steps import Step
from freecell_race.ranking.entries import Raced
from freecell_race.services.rooms.codes import new_code
from freecell_race.store import Store, keys
from freecell_race.store.deflating import deflate
from freecell_race.store.packing import pack
from freecell_race.store.redis.database import Database

RACERS, MOVES = 8, 110
_AT_ONCE = 500


class _Dice:
    def deal(self, room: Room) -> int:
        return random.randint(1, min(room.settings.game.max_deal, 2**31))

    def new_id(self, code: str) -> str:
        return keys.new_id(code)


@cache
def _bots_steps(variant: str) -> list[Step]:
    """Real play, from as many deals as it takes to have twice a racer's moves."""
    steps: list[Step] = []
    for deal in count(1):
        race = Race("", deal, Settings.parse({"variant": variant}), "all", 0, 0)
        steps += bot_ghost(race, "bot", "steady", random.Random(deal), 300).steps
        if len(steps) >= 2 * MOVES:
            break
    return steps


def _run(variant: str, player: str) -> list[Step]:
    """A stretch of real play, with pauses of about two seconds that vary to the millisecond."""
    played = _bots_steps(variant)
    first = random.choice([at for at, step in enumerate(played[:-MOVES]) if step.n == 1])
    times = accumulate(round(random.lognormvariate(7.5, 0.9)) for _ in range(MOVES))
    steps = zip(count(1), times, played[first:])
    return [replace(step, player=player, n=n, at=at) for n, at, step in steps]


class Filler:
    def __init__(self, database: Database) -> None:
        self.database, self.store = database, Store(database)
        self.tokens: dict[str, str] = {}

    async def enrol(self, number: int) -> list[Person]:
        names = (f"Player {random.randrange(10_000)}" for _ in range(number))
        made = await asyncio.gather(*map(self.store.players.create, names))
        self.tokens |= {person.id: token for person, token in made}
        return [person for person, _ in made]

    async def play_in_a_room(self, people: Sequence[Person], variant: str, races: int) -> str:
        """Stores all that a hub would for rated races that everyone finishes. Returns the code."""
        store, now, dice = self.store, await self.store.now(), _Dice()
        settings = Settings.parse({"variant": variant, "countdown": 0, "ranking": "progress"})
        room = friends_room(new_code(), people[0].id, settings, Context(now, dice))
        actors = [Actor(person, person.id) for person in people]
        for actor in actors:
            room = decide(room, commands.Join(), Context(now, dice, actor)).room
            await store.directory.note_name(actor.person.id, room.code, now)
            await store.directory.note_visit(actor.person.id, room.code, now)
        for _ in range(races):
            room = decide(room, commands.Start(), Context(now, dice, actors[0])).room
            steps = {person.id: _run(variant, person.id) for person in people}
            for racer in room.race.racers:
                racer.ending = Ending("finished", steps[racer.id][-1].at)
            room.race.closed = True
            ended = decide(room, commands.Tick(), Context(now, dice, None, steps))
            await store.rooms.commit(await store.rooms.load(room.code), ended)
            await store.races.record(ended.record.id)
            room = ended.room
        gone = commands.Disconnect(frozenset(room.connections))
        room = decide(room, gone, Context(now, dice)).room
        await store.rooms.commit(await store.rooms.load(room.code), Decision(room))
        return room.code

    async def fill(
        self, fields: Sequence[Sequence[Person]], races_a_day: int, records: int, room: str = "ROOM"
    ) -> list[str]:
        """Adds a race for each field to the ledger, up to now, and leaves the books behind.

        Only the last few get `records`, and races between the same people share one replay's bytes.
        """
        store, now = self.store, await self.store.now()
        calendar, ids = await store.days.calendar(), []
        replay = cache(lambda *players: pack({each: _run("freecell", each) for each in players}))
        for first in range(0, len(fields), _AT_ONCE):
            writes = []
            for n, people in enumerate(fields[first : first + _AT_ONCE], first):
                to_come = len(fields) - 1 - n
                race = _summary(people, room, now - to_come * DAY_MS // races_a_day)
                ids.append(race.id)
                writes.append(store.ledger.add_race(Raced.of(race, calendar.day_of(race.ended_at))))
                if to_come < records:
                    steps = replay(*(each.id for each in people))
                    writes.append(self._file(race, steps, listed=to_come < MOST_ROUNDS - 1))
            await asyncio.gather(*writes)
        return ids

    async def _file(self, race: RaceRecord, replay: bytes, *, listed: bool) -> None:
        own, call, encode = keys.of_record(race.id), self.database.call, self.store.formats.encode
        writes = [
            call("MSET", own.summary, deflate(await encode(race)), own.replay, replay),
            call("ZADD", own.ages, race.ended_at, race.id),
        ]
        if listed:
            played = Round.of(Finish(race.id, race.deal, race.results), race.ended_at)
            writes.append(
                call("RPUSH", keys.of_room(race.room).history, deflate(await encode(played)))
            )
        await asyncio.gather(*writes)


def _summary(people: Sequence[Person], room: str, at: int) -> RaceRecord:
    times = sorted(random.sample(range(60_000, 600_000), len(people)))
    finishers = zip(count(1), random.sample(people, len(people)), times)
    return RaceRecord(
        id=keys.new_id(room),
        room=room,
        deal=random.randint(1, 1_000_000),
        settings=Settings(),
        counts="all",
        starts_at=at - times[-1],
        ended_at=at,
        cut_short=False,
        results=[
            Result(each.id, each.name, place, "finished", 52, MOVES, 0, ms)
            for place, each, ms in finishers
        ],
        day=None,
        steps={},
    )
