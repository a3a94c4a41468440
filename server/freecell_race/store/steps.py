"""Storing racers' steps, the only write that happens thousands of times a second."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from ..race.steps import Action, Outcome, Step
from . import keys
from .redis.database import Database
from .redis.errors import ClusterCrossSlotError
from .redis.scripts import Script
from .rooms import new_version

_ADD = Script("add_steps")
_encode = msgspec.json.Encoder().encode

Denial: TypeAlias = Literal["race_over", "already_done", "displaced", "out_of_step"]
"""Why the gate did not let a step through."""
Answer: TypeAlias = Step | Denial | Exception


class PendingStep(Struct, gc=False):
    """A step that has yet to pass the gate and get its time."""

    room: str
    race: str
    connection: str
    player: str
    n: int
    home: int
    action: Action
    outcome: Outcome | None
    progress: int | None = None


_Waiting: TypeAlias = list[tuple[PendingStep, Callable[[Answer], None]]]


class StepLog:
    """Steps that come together share one call of the script, or one in each partition."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Waiting = []
        self._sending: set[asyncio.Task[None]] = set()
        self._movers: set[str] = set()
        self.holding = False
        self._by_partition = False
        """Set once Redis has refused keys of several slots, as a Cluster does."""

    def add(self, pending: PendingStep, then: Callable[[Answer], None]) -> None:
        """`then` gets the step once Redis has it, or else the reason that it may not."""
        if not (self._waiting or self.holding):
            self.hurry()
        self._waiting.append((pending, then))
        self._movers.add(pending.connection)

    def count_movers(self) -> int:
        """Those who have moved since the last count."""
        count, self._movers = len(self._movers), set()
        return count

    @contextmanager
    def held(self) -> Iterator[None]:
        """Meanwhile steps wait for `flush`."""
        self.holding = True
        try:
            yield
        finally:
            self.holding = False
            self.flush()

    def hurry(self) -> None:
        """Send what is waiting in the loop's next turn, held or not."""
        asyncio.get_running_loop().call_soon(self.flush)

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            self._start_sending(waiting)

    def _start_sending(self, waiting: _Waiting) -> None:
        for batch in _partitions(waiting) if self._by_partition else [waiting]:
            task = asyncio.create_task(self._send(batch))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def _send(self, batch: _Waiting) -> None:
        touched, fields = _arguments(batch)
        try:
            answers = await self._database.run(_ADD, touched, fields)
        except Exception as error:  # Each caller gets it, whatever it is.
            if isinstance(error, ClusterCrossSlotError) and len(_partitions(batch)) > 1:
                self._by_partition = True
                self._start_sending(batch)
                return
            answers = [error] * len(batch)
        for (each, then), answer in zip(batch, answers, strict=True):
            try:
                if isinstance(answer, int):
                    then(Step(answer, each.player, each.n, each.home, each.action, each.progress))
                else:
                    then(cast(Denial, answer.decode()) if isinstance(answer, bytes) else answer)
            except Exception as error:  # One racer's trouble must not strand the rest.
                then(error)


def _arguments(batch: _Waiting) -> tuple[list[str], bytes]:
    """Gives the script its keys, and all else as one argument, since each costs both sides."""
    touched: list[str] = []
    fields: list[str] = []
    for each, _ in batch:
        own, ending = keys.of_room(each.room), ""
        touched += own.room, own.steps
        if each.outcome:
            touched.append(own.deadlines)
            ending = _encode((each.room, each.outcome, new_version())).decode()
        # The script puts the time in front, in place of the opening bracket.
        rest = _encode((each.player, each.n, each.home, each.action, each.progress)).decode()[1:]
        fields += each.race, each.player, each.connection, str(each.n), rest, ending
    return touched, msgspec.msgpack.encode(fields)


def _partitions(waiting: _Waiting) -> list[_Waiting]:
    batches: defaultdict[int, _Waiting] = defaultdict(list)
    for each in waiting:
        batches[keys.partition_of(each[0].room)].append(each)
    return list(batches.values())
