"""Sending each command to the master that holds its key.

redis-py's Sentinel and Cluster clients are not used, because they neither join concurrent commands
in one ordered pipeline nor notice that a master which still answers has been replaced. A command is
sent again only if Redis said that it did not run it, so a script never runs twice.
"""

import asyncio
import random
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from .address import Address, Endpoint
from .driver import SHAPES, SLOTS, Argument, pack, slot_of
from .errors import (
    AskError,
    ClusterDownError,
    MovedError,
    NoScriptError,
    ReadOnlyError,
    RedisError,
)
from .layout import Layout, Scout, announced
from .node import Node
from .scripts import Script

StoreError = RedisError
"""Redis is away, full or refusing. A write that fails this way may still have been made."""

SENTINEL_POLL_SECONDS = 0.25

_KEY_POSITION: dict[Argument, int] = {"EVAL": 3, "EVALSHA": 3, "XGROUP": 2, "XINFO": 2}
"""Where it is not 1. A wrong guess only costs a redirection."""

_Queued: TypeAlias = tuple[tuple[Argument, ...], bytes, "asyncio.Future[Any]"]


@dataclass
class _Lane:
    """The commands for one master, which does not wait for any other."""

    node: Node
    queue: list[_Queued] = field(default_factory=list)
    sender: asyncio.Task[None] | None = None
    in_doubt: bool = True
    """Whether the node may have lost some of its slots."""


class Database:
    """Commands that fall in the same moment share one pipeline, and so one write to disk.

    They keep their order for each key, since a slot leaves a lane only between its pipelines.
    """

    def __init__(self, url: str) -> None:
        self._address = Address.parse(url)
        self._scout = Scout(self._address)
        self._lanes: dict[Endpoint, _Lane] = {}
        self._owners = [self._lane(self._address.seeds[0])] * SLOTS
        self._watcher: asyncio.Task[None] | None = None
        self.may_shard: Callable[[], bool] = lambda: False
        """Says whether every listener would hear a script that published with SPUBLISH."""

    def call(self, *command: Argument) -> "asyncio.Future[Any]":
        reply = asyncio.get_running_loop().create_future()
        self._enqueue((command, pack(*command), reply))
        return reply

    def call_raw(self, name: str, *arguments: Argument) -> "asyncio.Future[Any]":
        """Like `call`, but the reply stays as Redis gave it."""
        return self.call(name.encode(), *arguments)  # No shape is listed under bytes.

    async def run(self, script: Script, keys: Sequence[str | bytes], *arguments: Argument) -> Any:
        text = script.sharded if self._scout.latest.clustered and self.may_shard() else script
        try:
            return await self.call("EVALSHA", text.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.call("EVAL", text.source, len(keys), *keys, *arguments)

    async def wait_for_answers(self, seconds: float) -> bool:
        """Wait at most so long for the commands under way. False if there were none."""
        senders = [x.sender for x in self._lanes.values() if x.sender and not x.sender.done()]
        if senders:
            await asyncio.wait(senders, timeout=seconds)
        return bool(senders)

    async def now(self) -> int:
        seconds, microseconds = await self.call("TIME")
        return int(seconds) * 1000 + int(microseconds) // 1000

    async def layout(self) -> Layout:
        return await self._scout.find()

    @property
    def known_layout(self) -> Layout:
        """The latest that was found. Commands that are redirected or fail keep it fresh."""
        return self._scout.latest

    def is_master(self, node: Node) -> bool:
        return node.endpoint in self._scout.latest.masters

    def node_at(self, endpoint: Endpoint) -> Node:
        """Makes a connection of the caller's own, which has yet to connect."""
        return Node(self._address, endpoint)

    async def any_master(self) -> Node:
        """Connects to one of the masters, for the caller's own use."""
        node = self.node_at(random.choice((await self.layout()).masters))
        await node.connect()
        return node

    @asynccontextmanager
    async def every_master(self) -> AsyncIterator[list[Node]]:
        """Connections of the caller's own, for commands that are about a node and not a key."""
        nodes = [Node(self._address, master) for master in (await self.layout()).masters]
        async with AsyncExitStack() as stack:
            for node in nodes:
                stack.push_async_callback(node.close)
                await node.connect()
            yield nodes

    async def close(self) -> None:
        tasks = [
            each for each in (self._watcher, *(x.sender for x in self._lanes.values())) if each
        ]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for lane in self._lanes.values():
            await lane.node.close()
        await self._scout.close()

    def _lane(self, master: Endpoint) -> _Lane:
        if master not in self._lanes:
            self._lanes[master] = _Lane(Node(self._address, master))
        return self._lanes[master]

    def _enqueue(self, queued: _Queued) -> None:
        lane = self._owners[_slot(queued[0]) if self._scout.latest.clustered else 0]
        lane.queue.append(queued)
        if lane.sender is None or lane.sender.done():
            lane.sender = asyncio.create_task(self._send_all(lane))

    async def _send_all(self, lane: _Lane) -> None:
        while lane.queue:
            batch: list[_Queued] = []
            try:
                if lane.in_doubt or not await lane.node.is_open():
                    await self._reconnect(lane)
                batch, lane.queue = lane.queue, []
                answers = await self._send(lane, [packed for _, packed, _ in batch])
            except Exception as error:  # Each caller gets it, whatever it is.
                batch, lane.queue = batch + lane.queue, []
                answers = [error] * len(batch)
            for queued, answer in zip(batch, answers, strict=True):
                _settle(queued, answer)

    async def _reconnect(self, lane: _Lane) -> None:
        """Hand on the slots that are now another master's, and connect if any work is left."""
        await lane.node.close()
        if self._address.service and not self._watcher:
            self._watcher = asyncio.create_task(self._watch_sentinels())
        for slots, master in (await self.layout()).shares:
            heir = self._lane(master)
            for slot in slots:
                if self._owners[slot] is lane:
                    self._owners[slot] = heir
        waiting, lane.queue, lane.in_doubt = lane.queue, [], False
        for queued in waiting:
            self._enqueue(queued)
        if lane.queue:
            await lane.node.connect()
            # Loaded first, since a script that is sent again after NOSCRIPT loses its turn.
            sources = [each.source for each in Script.all]
            if self._scout.latest.clustered:
                sources += [each.sharded.source for each in Script.all]
            await lane.node.exchange([pack("SCRIPT", "LOAD", each) for each in sources])

    async def _send(self, lane: _Lane, commands: list[bytes]) -> list[Any]:
        answers = await lane.node.exchange(commands) if commands else []
        redirected = defaultdict(list)
        for index, answer in enumerate(answers):
            if not isinstance(answer, RedisError):
                continue
            if isinstance(answer, ReadOnlyError | ClusterDownError):
                lane.in_doubt = True
            elif isinstance(answer, AskError):
                redirected[announced(lane.node, answer.host, answer.port)].append(index)
                if isinstance(answer, MovedError) and self._owners[answer.slot_id] is lane:
                    lane.in_doubt = True
        for master, indexes in redirected.items():
            second_answers = await self._detour(master, [commands[index] for index in indexes])
            for index, answer in zip(indexes, second_answers, strict=True):
                answers[index] = answer
        return answers

    async def _detour(self, master: Endpoint, commands: list[bytes]) -> list[Any]:
        """Take commands to the node that Redis named, ahead of anything sent after them."""
        node = Node(self._address, master)
        try:
            await node.connect()
            asking = [each for command in commands for each in (pack("ASKING"), command)]
            return (await node.exchange(asking))[1::2]
        except StoreError as error:
            return [error] * len(commands)
        finally:
            await node.close()

    async def _watch_sentinels(self) -> None:
        """A master that has been replaced goes on taking writes for seconds, and all are lost."""
        while True:
            await asyncio.sleep(SENTINEL_POLL_SECONDS)
            with suppress(StoreError):
                await self.layout()
            for lane in self._lanes.values():
                lane.in_doubt |= not self.is_master(lane.node)


def _slot(command: tuple[Argument, ...]) -> int:
    position = _KEY_POSITION.get(command[0], 1)
    return slot_of(command[position] if position < len(command) else b"")


def _settle(queued: _Queued, answer: Any) -> None:
    command, _, reply = queued
    if reply.cancelled():
        return
    if isinstance(answer, Exception):
        reply.set_exception(answer)
    elif shape := SHAPES.get(command[0]):
        try:
            reply.set_result(shape(answer))
        except Exception as error:  # The caller's to see, and no reason to stop the lane.
            reply.set_exception(error)
    else:
        reply.set_result(answer)
