"""A racer's moves: check by the rules, store, and only then acknowledge.

This is written with callbacks because waking a task twice would be a good part of a move's cost.
Whatever is out of the ordinary gets a task of its own.
"""

import asyncio
import logging
import time
from collections.abc import Coroutine
from functools import partial
from typing import Any

from msgspec import UNSET

from ...engine import GameError
from ...games import Play, Shown
from ...protocol.to_client import Ack, Close, Rejected
from ...protocol.to_server import Turn
from ...race import racing
from ...race.commands import Tick
from ...race.refusal import Refusal, technical
from ...race.steps import Step, outcome_of, require_allowed
from ...services import metrics
from ...services.rooms.referee import Referee
from ...store import StoreError
from ...store.steps import Answer, Denial, PendingStep, StepLog
from ..attendance import Attendance, is_unseated
from ..connection import Connection
from ..fanout.feed import UNAVAILABLE, Feed
from ..fanout.mirror import Mirror, RacerCopy
from .lane import Lane

log = logging.getLogger(__name__)

_DENIALS = {
    "race_over": racing.RACE_OVER,
    "already_done": racing.ALREADY_DONE,
    "displaced": racing.DISPLACED,
}


class Seat:
    def __init__(
        self,
        connection: Connection,
        feed: Feed,
        steps: StepLog,
        referee: Referee,
        attendance: Attendance,
    ) -> None:
        self._connection = connection
        self._feed = feed
        self._steps = steps
        self._referee = referee
        self._attendance = attendance
        self.busy = False
        """A turn is under way, and the socket's next message must wait for it."""
        self._lane: Lane | None = None
        self._began = 0.0
        self._second_try = False
        self._failed = False
        self._detour: asyncio.Task[None] | None = None
        self._waiter: asyncio.Future[None] | None = None

    def play(self, turn: Turn) -> None:
        self.busy, self._began, self._second_try = True, time.perf_counter(), False
        if is_unseated(self._connection):
            self._take_detour(turn, self._return_to_seat(turn))
        else:
            self._attempt(turn)

    async def settled(self) -> bool:
        """Wait for the turn under way, if there is one. False if it has closed the socket."""
        if self.busy:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return not self._failed

    def _attempt(self, turn: Turn) -> None:
        try:
            self._check_and_store(turn)
        except Exception as error:
            self._give_up(turn, error)

    def _check_and_store(self, turn: Turn) -> None:
        mirror, lane, n = self._feed.mirror, self._lane, turn.n
        if not (
            lane
            and lane.room is mirror.room
            and lane.race_id == turn.race
            and lane.steps.n + 1 == n
        ):
            lane = self._lane = self._find_lane(turn, mirror)
            if lane is None:
                return
        action, steps = turn.action, lane.steps
        require_allowed(action, n, lane.settings)
        game = steps.game
        if game is None or steps.played != steps.n:
            game = mirror.game_of(lane.race, lane.player)
        turned = action.apply(game)
        shown = None if game.game else turned
        mirror.drop_game(steps)  # It is ahead of Redis until the step is stored.
        pending = PendingStep(
            self._feed.code,
            lane.race_id,
            self._connection.id,
            lane.player,
            n,
            game.home,
            action,
            outcome_of(game, lane.settings),
            game.progress,
        )
        self._steps.add(pending, partial(self._answered, turn, pending, steps, game, shown))

    def _find_lane(self, turn: Turn, mirror: Mirror) -> Lane | None:
        """Returns the lane for a racer's next turn. Any other turn is dealt with here."""
        connection = self._connection
        race = racing.running(mirror.room, turn.race)
        racer = racing.racer_in(race, None if connection.watch_key else connection.player)
        if connection.seat in ("elsewhere", "vacant"):
            raise Refusal("displaced", racing.DISPLACED)
        steps = mirror.steps_of(racer.id)
        if turn.n <= steps.n:
            if steps.numbered(turn.n).action != turn.action:
                raise Refusal(
                    "conflict", technical(f"A different move is already stored as number {turn.n}.")
                )
            hidden = race.settings.game.hidden
            shown = mirror.turned_by(race, racer.id).by_step(turn.n) if hidden else None
            self._acknowledge(turn, shown)
            return None
        lane = Lane.of(mirror, race, racer)
        if turn.n > steps.n + 1:
            self._settle()  # Dropped unanswered.
            return None
        return lane

    def _answered(
        self,
        turn: Turn,
        pending: PendingStep,
        steps: RacerCopy,
        game: Play,
        shown: Shown | None,
        answer: Answer,
    ) -> None:
        """`shown` is None in a game whose cards are all face up."""
        if isinstance(answer, Step):
            audience = self._feed.audience
            audience.add_step(pending.race, answer)
            audience.mirror.keep_game(steps, turn.n, game, shown)
            metrics.MOVES.inc()
            if pending.outcome:
                self._referee.tick(pending.room)
            self._acknowledge(turn, shown)
        elif isinstance(answer, Exception):
            self._give_up(turn, answer)
        else:
            self._take_detour(turn, self._denied(turn, answer))

    async def _return_to_seat(self, turn: Turn) -> None:
        await self._attendance.arrive(self._feed, self._connection)
        self._attempt(turn)

    async def _denied(self, turn: Turn, why: Denial) -> None:
        if why == "out_of_step":
            # The mirror was wrong. Its reload sends a snapshot, from which the client goes on.
            await self._feed.reload()
            self._settle()
        elif why == "already_done" or self._second_try:
            raise Refusal(why, _DENIALS[why])
        else:
            # After an outage the clock may not really have run out, nor anyone have taken the
            # seat, but only the room can say so.
            self._second_try = True
            await self._feed.reach(await self._referee.submit(self._feed.code, Tick()))
            if is_unseated(self._connection):
                await self._return_to_seat(turn)
            else:
                self._attempt(turn)

    def _take_detour(self, turn: Turn, work: Coroutine[Any, Any, None]) -> None:
        async def detour() -> None:
            try:
                await work
            except Exception as error:
                self._give_up(turn, error)

        self._detour = asyncio.create_task(detour())

    def _acknowledge(self, turn: Turn, shown: Shown | None) -> None:
        self._connection.send(Ack(turn.race, turn.n, UNSET if shown is None else shown))
        metrics.ACKNOWLEDGEMENT.observe(time.perf_counter() - self._began)
        self._settle()

    def _give_up(self, turn: Turn, error: Exception) -> None:
        if isinstance(error, Refusal | GameError):
            metrics.REJECTED.inc()
            why = error.code, error.message, error.key, error.params
            self._connection.send(Rejected(turn.race, turn.n, *why))
        else:
            if isinstance(error, StoreError):
                metrics.REDIS_ERRORS.inc()
            else:
                log.error("A move failed", exc_info=error)
            # Nobody knows whether the step was stored. The next connection's snapshot will say.
            self._failed = True
            self._connection.dismiss(UNAVAILABLE, Close.TRY_AGAIN)
        self._settle()

    def _settle(self) -> None:
        self.busy = False
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
