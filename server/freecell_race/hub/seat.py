"""A racer's moves: check on the engine, store, and only then acknowledge."""

import time

from ..engine import Game, GameError
from ..protocol.to_client import Ack, Rejected
from ..protocol.to_server import Turn
from ..race import racing
from ..race.commands import Tick
from ..race.race import Race
from ..race.refusal import Refusal
from ..race.steps import Step, take_turn
from ..store.rooms import Rooms
from . import metrics
from .attendance import Attendance, is_unseated
from .connection import Connection
from .feed import Feed
from .referee import Referee

_BARRED = {
    "race_over": racing.RACE_OVER,
    "already_done": racing.ALREADY_DONE,
    "displaced": racing.DISPLACED,
}


class Seat:
    def __init__(
        self,
        connection: Connection,
        feed: Feed,
        rooms: Rooms,
        referee: Referee,
        attendance: Attendance,
    ) -> None:
        self._connection = connection
        self._feed = feed
        self._rooms = rooms
        self._referee = referee
        self._attendance = attendance
        self._cached: tuple[Step, Game] | None = None
        """The racer's game, and the step that it has been played up to."""

    async def play(self, turn: Turn) -> None:
        began = time.perf_counter()
        try:
            stored = await self._store(turn)
        except (Refusal, GameError) as refusal:
            metrics.REJECTED.inc()
            self._connection.send(Rejected(turn.race, turn.n, refusal.code, refusal.message))
        else:
            if stored:
                self._connection.send(Ack(turn.race, turn.n))
                metrics.ACKNOWLEDGEMENT.observe(time.perf_counter() - began)

    async def _store(self, turn: Turn, *, again: bool = False) -> bool:
        """True once Redis has the turn; False if it is not the next, and so is dropped."""
        if is_unseated(self._connection):
            await self._attendance.arrive(self._feed, self._connection)
        room, action = self._feed.mirror.room, turn.action
        race = racing.running(room, turn.race)
        racer = racing.racer_in(
            race, None if self._connection.watch_key else self._connection.player
        )
        if self._connection.seat in ("elsewhere", "vacant"):
            raise Refusal("displaced", _BARRED["displaced"])
        steps = self._feed.mirror.steps_of(racer.id)
        if turn.n <= len(steps):
            if steps[turn.n - 1].action != action:
                raise Refusal("conflict", f"A different move is already stored as number {turn.n}.")
            return True
        racing.require_racing(room, race, racer)
        if turn.n > len(steps) + 1:
            return False

        game = self._game(race, racer.id, steps)
        outcome = take_turn(game, action, turn.n, race.settings)
        self._cached = None  # The game is ahead of Redis until the step is stored.
        step = await self._rooms.add_step(
            room.code,
            race.id,
            self._connection.id,
            player=racer.id,
            n=turn.n,
            home=game.home,
            action=action,
            outcome=outcome,
        )
        if step == "out_of_step":
            # The mirror was wrong. Its reload sends a snapshot, from which the client goes on.
            await self._feed.reload()
            return False
        if step in ("race_over", "displaced") and not again:
            # After an outage the clock may not really have run out, nor anyone have taken the
            # seat, but only the room can say so.
            await self._feed.reach(await self._referee.submit(room.code, Tick()))
            return await self._store(turn, again=True)
        if isinstance(step, str):
            raise Refusal(step, _BARRED[step])
        self._feed.audience.add_step(race.id, step)
        metrics.MOVES.inc()
        self._cached = step, game
        if outcome:
            self._referee.tick(room.code)
        return True

    def _game(self, race: Race, player: str, steps: list[Step]) -> Game:
        if not (self._cached and steps and self._cached[0] == steps[-1]):
            game = self._feed.mirror.replay(race, player)
            self._cached = (steps[-1], game) if steps else None
            return game
        return self._cached[1]
