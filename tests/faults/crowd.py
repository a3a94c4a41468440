"""Parties who race again and again, whatever happens, and write down all that they are told."""

import asyncio
import json
import random
from collections import defaultdict
from contextlib import AsyncExitStack, suppress

from redis import RedisError

from freecell_race import solver
from freecell_race.engine import IllegalMove
from freecell_race.protocol import to_client
from freecell_race.race.steps import Action
from freecell_race.sdk import Refusal, RoomClient
from freecell_race.sdk.hand import new_game
from freecell_race.sdk.link import Link
from freecell_race.store import keys
from freecell_race.store.deflating import inflate
from tests.support.races import eventually

SEATS = 8
SETTINGS = {"autoplay": False, "difficulty": "easy", "countdown": 1, "grace": 1}
KLONDIKE = SETTINGS | {"variant": "klondike_3", "difficulty": None}
PHASES = {"lobby", "countdown", "racing", "results"}

_UNDO, _RESTART = Action("undo"), Action("restart")


async def winning_line(race, deal=None):
    """A game with face-down cards needs its `deal`."""
    if deal:
        solution = await asyncio.to_thread(race.settings.game.solve, deal)
    else:
        solution = await asyncio.to_thread(solver.solve, new_game(race).board)
    return [Action.of(move) for move in solution.moves]


class Racer(RoomClient):
    """The Python client, keeping a history for the checker."""

    def __init__(self, proxy, code, player):
        url = f"ws://127.0.0.1:{proxy.port}/api/v1/rooms/{code}/socket"
        super().__init__(Link(url, {"Authorization": f"Bearer {player.token}"}, watch=False))
        self.id = player.id
        self.plans = defaultdict(list)
        """By race, every action that this racer meant to take."""
        self.history = defaultdict(list)
        """By race, its acks, rejections, snapshots and results, in the order that they came."""
        self.acks = 0

    def update(self, message):
        super().update(message)
        assert self.seat != "elsewhere", f"{self.id} was displaced, and has no other connection"
        match message:
            case to_client.Ack() | to_client.Rejected() | to_client.Results():
                self.history[message.race].append(message)
                self.acks += isinstance(message, to_client.Ack)
            case to_client.Snapshot() if message.race:
                self.history[message.race.id].append(message)

    async def insist(self, command, done):
        """A command cut off by a fault may or may not have been obeyed, so look before retrying."""
        while await self.until(lambda: self.connected) and not done():
            with suppress(Refusal):
                await command()
            await asyncio.sleep(0.02)

    async def run(self, race, plan, pause):
        self.plans[race] = plan
        await self.until(lambda: self.hand and self.hand.race.id == race)
        while self.results_race != race and len(self.hand.actions) < len(plan):
            try:
                self._act(plan[len(self.hand.actions)])
            except IllegalMove as refusal:
                # A face that is lost shows here, as a racer who never moves again.
                if refusal.code != "not_known_yet":
                    raise
            await pause()


class Party:
    def __init__(self, code, racers, seed, redis=None):
        self.code, self.racers, self.host = code, racers, racers[0]
        self.races = []
        self._redis = redis
        self._random = random.Random(seed)
        self._enough = asyncio.Event()

    async def race_until(self, enough):
        self._enough = enough
        while not (self.races and enough.is_set()):
            await self._linger()
            await self._start()
            await self._race(self.host.race)
            await self._linger()
            await self.host.insist(self.host.rematch, lambda: self.host.room.phase != "results")

    async def _linger(self):
        await asyncio.sleep(self._random.uniform(0, 2))

    def _pace(self, *choices):
        """Only a slow win counts on every leaderboard. In the last races everyone hurries."""
        seconds = self._random.choice(choices)
        return lambda: asyncio.sleep(min(seconds, 0.03) if self._enough.is_set() else seconds)

    async def _start(self):
        await self.host.insist(self.host.start, lambda: self.host.room.phase != "lobby")
        await self.host.started()

    async def _race(self, race):
        """One wins. The rest dither, and either resign or are caught by the grace clock."""
        self.races.append(race.id)
        line = await winning_line(race, await eventually(self._peek) if race.shown else None)
        winner, *others = self._random.sample(self.racers, len(self.racers))
        resigning = self._random.random() < 0.5
        async with asyncio.TaskGroup() as runs:
            runs.create_task(winner.run(race.id, line, self._pace(0.02, 0.02, 0.04, 0.2)))
            for racer in others:
                runs.create_task(self._dither(racer, race.id, line, resigning))
        for racer in self.racers:
            await racer.until(lambda racer=racer: racer.results_race == race.id)

    async def _peek(self):
        """Reads the deal's number from the store, since no client is told it."""
        with suppress(RedisError):
            room = keys.of_room(self.code).room
            state = await asyncio.to_thread(self._redis.client.hget, room, "state")
            return json.loads(inflate(state))["race"]["deal"]

    async def _dither(self, racer, race, line, resigning):
        length = self._random.randint(2, 6)
        plan = [*line[:length], _UNDO, line[length - 1], _RESTART, *line[:length]]
        await racer.run(race, plan, self._pace(0.2, 0.3, 0.5))
        if resigning:
            await racer.insist(
                racer.resign, lambda: racer.results_race == race or racer.racers[racer.id].outcome
            )


class Crowd(AsyncExitStack):
    """Given the `redis` to peek into, every fifth party plays Klondike."""

    def __init__(self, client, proxy, seed, redis=None):
        super().__init__()
        self.parties = []
        self._client, self._proxy, self._seed, self._redis = client, proxy, seed, redis

    async def gather(self, parties):
        for number in range(parties):
            names = (f"Racer {number}.{seat}" for seat in range(SEATS))
            players = await asyncio.gather(*map(self._client.create_player, names))
            settings = KLONDIKE if self._redis and number % 5 == 4 else SETTINGS
            code = await self._client.create_room(players[0], **settings)
            racers = await asyncio.gather(*(self._seat(code, player) for player in players))
            self.parties.append(Party(code, racers, f"{self._seed}.{number}", self._redis))

    @property
    def racers(self):
        return [racer for party in self.parties for racer in party.racers]

    @property
    def acks(self):
        return sum(racer.acks for racer in self.racers)

    @property
    def phases(self):
        return {party.host.room.phase for party in self.parties}

    async def _seat(self, code, player):
        racer = await self.enter_async_context(Racer(self._proxy, code, player))
        await racer.insist(racer.join, lambda: racer.seat == "here")
        return racer
