"""A class's evening, and a greedy client beside it, on a server that the caller has started."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from itertools import islice, product

from websockets.exceptions import ConnectionClosed

from freecell_race.engine import Rules, deal
from freecell_race.race.standings import FASTEST_HUMAN_MS_A_MOVE
from freecell_race.race.steps import Action, Step
from freecell_race.solver import as_entered, solve
from freecell_race.store import Store
from freecell_race.store.store import open_database
from tests.support.ledgers import ended_race, put, put_history
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL
from tests.support.raw import PATIENCE_SECONDS

SCHOOL = "198.51.100.1"
PUPILS = 60
GUESTS = 20
PUPILS_A_BOT_RACE = 20


async def together(coroutines):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in coroutines]
    return [task.result() for task in tasks]


async def heard(socket, type):
    """Returns the first message of a type, which may have come already."""
    return (socket.heard_of(type) or [await socket.next(type)])[0]


class Class:
    """Sixty people at one address. Any refusal that is not of a slip fails an assertion."""

    def __init__(self, visitor, moves):
        self.waits = defaultdict(list)
        """Seconds, by what was waited for."""
        self._visitor = visitor
        self._moves = solution()[:moves]

    @asynccontextmanager
    async def room(self):
        """The teacher opens a listed room, and stays in it."""
        self._teacher = teacher = await self._visitor.new_player("Teacher")
        settings = {**KNOWN_DEAL, "seats": 64, "hints": True, "listed": True}
        self.code = await self._visitor.new_room(teacher, **settings)
        async with self._visitor.socket(self.code, teacher) as self._desk:
            assert await self._desk.ask("join") == "ok"
            yield

    async def play(self):
        async with AsyncExitStack() as stack:
            seated = await together(self._arrive(n, stack) for n in range(PUPILS))
            assert await self._desk.ask("add_bot") == "ok"
            with self._waiting("bots"):
                assert await self._desk.ask("start") == "ok"
                race = (await heard(self._desk, "started"))["race"]["id"]
            await together(self._race(socket, race) for _, socket in seated)
            assert await self._desk.ask("resign", race=race) == "ok"
            self.results = (await heard(self._desk, "results"))["results"]
            await together(self._look_back(pupil, race) for pupil, _ in seated)
            await together(self._race_a_bot(pupil) for pupil, _ in seated[::PUPILS_A_BOT_RACE])

    async def _arrive(self, n, stack):
        """Opens last week's link, mistypes the code, and gets it right."""
        typo = "".join(next(islice(product("BCDFGHJK", repeat=2), n, None)))
        await self._ask(404, "GET", "rooms/BBBBBB")
        await self._ask(404, "GET", f"rooms/ZZZZ{typo}")
        await self._ask(200, "GET", f"rooms/{self.code}")
        pupil = await self._visitor.new_player(f"Pupil {n}")
        socket = await stack.enter_async_context(self._visitor.socket(self.code, pupil))
        assert await socket.ask("join") == "ok"
        return pupil, socket

    async def _race(self, socket, race):
        await heard(socket, "started")
        for n, move in enumerate(self._moves, 1):
            with self._waiting("acknowledgements"):
                assert await socket.move(race, n, move) == "ack"
        with self._waiting("hints"):
            assert await socket.ask("hint", race=race) == "ok"
            assert (await socket.next("hint"))["move"]
        assert await socket.ask("resign", race=race) == "ok"

    async def _look_back(self, pupil, race):
        await self._ask(200, "GET", f"races/{race}", pupil)
        with self._waiting("comparisons"):
            review = await self._ask(200, "POST", "solver/review", pupil, json={"deal": 1})
        assert review["line"]

    async def _race_a_bot(self, pupil):
        """Has a look at the daily deal, and then opens a room of their own."""
        daily = (await self._ask(200, "POST", "daily", pupil))["code"]
        await self._ask(200, "GET", f"rooms/{daily}", pupil)
        code = await self._visitor.new_room(pupil, countdown=0)
        async with self._visitor.socket(code, pupil) as socket:
            assert [await socket.ask("join"), await socket.ask("add_bot")] == ["ok", "ok"]
            with self._waiting("bots"):
                assert await socket.ask("start") == "ok"
                await heard(socket, "started")

    async def _ask(self, status, *request, **more):
        answer = await self._visitor.ask(*request, **more)
        assert answer.status_code == status, answer.text
        return answer.json()

    @contextmanager
    def _waiting(self, what):
        began = time.monotonic()
        yield
        self.waits[what].append(time.monotonic() - began)


class Greedy:
    """One client that takes all that it can. It carries on through every refusal."""

    def __init__(self, visitor, redis_url):
        self._visitor = visitor
        self._redis_url = redis_url
        self._stack = AsyncExitStack()
        self._tasks = []

    async def __aenter__(self):
        """Returns once all of it is under way."""
        self.player = await self._visitor.new_player("Greedy")
        self._store = await self._stack.enter_async_context(Store.open(self._redis_url))
        long_race, long_room = await self._store_its_past()
        self.guesses = await self._guess()
        await together(self._list_a_room() for _ in range(50))
        all_racing = asyncio.Barrier(GUESTS + 1)
        races = together(self._beat_a_guest(all_racing) for _ in range(GUESTS))
        self.ratings = asyncio.create_task(races)
        """Will be the change in its rating from each race."""
        self._tasks.append(self.ratings)
        await asyncio.wait_for(all_racing.wait(), PATIENCE_SECONDS)
        await together(self._start_hard_bots() for _ in range(40))
        for _ in range(16):
            self._keep(self._ask, "POST", "solver/review", json={"deal": 11982})
        for path in f"races/{long_race}", f"rooms/{long_room}/table.csv", "me/data":
            self._keep(self._ask, "GET", path)
        ghosts = (await self._ask("POST", f"races/{long_race}/ghosts")).json()["code"]
        self._keep(self._start_and_resign, await self._sit(ghosts))
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        ended = await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._stack.aclose()
        if errors := [each for each in ended if isinstance(each, Exception)]:
            raise ExceptionGroup("The greedy client broke down", errors)

    async def _store_its_past(self):
        """Puts in the store a race of 32 who restarted 1,900 times, and a long-lived room."""
        race = ended_race({f"{n:016x}": None for n in range(32)}, at=1900, countdown=0)
        for player in race.steps:
            race.steps[player] = [
                Step(n, player, n, 0, Action("restart"), 0) for n in range(1, 1901)
            ]
        code = await self._visitor.new_room(self.player)
        async with open_database(self._redis_url) as database:
            await self._store.records.pack(await put(database, race))
            await put_history(database, code, self.player.id, range(2000))
        return race.id, code

    async def _guess(self):
        codes = islice(product("BCDFGHJK", repeat=3), 70)
        return [(await self._ask("GET", f"rooms/XXX{''.join(x)}")).status_code for x in codes]

    async def _list_a_room(self):
        code = await self._visitor.new_room(self.player, listed=True)
        async with self._visitor.socket(code, self.player) as socket:
            await socket.ask("join")

    async def _beat_a_guest(self, all_racing):
        guest = await self._visitor.new_player("Guest")
        code = await self._visitor.new_room(self.player, countdown=0)
        mine, theirs = await self._sit(code), await self._sit(code, guest)
        await mine.ask("start")
        race = (await heard(mine, "started"))["race"]["id"]
        began = time.monotonic()
        opening = deal((await self._store.rooms.load(code)).room.race.deal, Rules.of())
        line = list(as_entered(opening, solve(opening).moves, autoplay=True))
        await all_racing.wait()
        await theirs.ask("resign", race=race)
        for n, move in enumerate(line, 1):
            if n == len(line):  # A faster finish would not be rated.
                await asyncio.sleep(began + n * FASTEST_HUMAN_MS_A_MOVE / 1000 - time.monotonic())
            await mine.send_move(race, n, move)
        await heard(mine, "results")
        report = (await self._ask("GET", f"races/{race}")).json()
        return report["counted"]["players"][0]["rating"]

    async def _start_hard_bots(self):
        """Takes a new name for each room, so that no limit for one player stops it."""
        guest = await self._visitor.new_player("Guest")
        code = await self._visitor.new_room(guest, deal=1, cells=2, countdown=0)
        socket = await self._sit(code, guest)
        assert [await socket.ask("add_bot"), await socket.ask("start")] == ["ok", "ok"]

    async def _start_and_resign(self, socket):
        socket.heard.clear()
        if await socket.ask("start") == "ok":
            await socket.ask("resign", race=(await heard(socket, "started"))["race"]["id"])
            await heard(socket, "results")

    async def _sit(self, code, guest=None):
        socket = await self._stack.enter_async_context(
            self._visitor.socket(code, guest or self.player, max_size=None)
        )
        await socket.ask("join")
        return socket

    async def _ask(self, method, path, **more):
        return await self._visitor.ask(method, path, self.player, timeout=None, **more)

    def _keep(self, action, *arguments, **more):
        async def forever():
            while True:
                with suppress(ConnectionClosed, TimeoutError):  # It is promised nothing.
                    await action(*arguments, **more)
                await asyncio.sleep(1)  # It shares a process with the class.

        self._tasks.append(asyncio.create_task(forever()))
