"""Lets a crowd that asks the same thing at once share one read."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class _Queue(Generic[T]):
    value: T

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.asked = 0
        self.answered = 0
        """How many had asked when the read of `value` began."""


class SharedReads(Generic[T]):
    """Nobody gets a read that began before they asked, so an answer is never stale.

    Callers return one to a turn of the event loop, which spreads what they do next.
    """

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, _Queue[T]] = WeakValueDictionary()

    async def get(self, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        queue = self._queues.setdefault(key, _Queue())
        queue.asked = number = queue.asked + 1
        async with queue.turn:
            if queue.answered < number:
                asked = queue.asked
                queue.value = await read()
                queue.answered = asked
            return queue.value
