"""A hub's subscriptions to the updates of all the rooms that it follows."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from . import keys
from .redis.channels import Channels
from .redis.database import Database
from .updates import UnknownUpdate, Update, read_update

log = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[Update | UnknownUpdate], None]


class Subscriber:
    def __init__(self, database: Database, on_lost: Callable[[], None]) -> None:
        """`on_lost` is called when some rooms' updates have stopped. `follows` says whose."""
        self._channels = Channels(database, on_lost)
        self._listeners: dict[str, Listener] = {}

    def follows(self, code: str) -> bool:
        return self._channels.holds(keys.channel(code).encode())

    async def follow(self, code: str, listener: Listener) -> None:
        """Once this returns, `listener` gets the room's updates until the subscription is lost."""
        self._listeners[code] = listener
        await self._channels.subscribe(keys.channel(code).encode(), partial(_deliver, listener))

    async def unfollow(self, code: str, listener: Listener) -> None:
        if self._listeners.get(code) == listener:
            del self._listeners[code]
            await self._channels.unsubscribe(keys.channel(code).encode())

    async def check(self) -> None:
        """Notices a frozen or replaced master, and loses the rooms that were followed there."""
        await self._channels.check()

    async def close(self) -> None:
        await self._channels.close()


def _deliver(listener: Listener, published: bytes) -> None:
    """Hands on an update. One that is dropped leaves a gap, on which its own room reloads."""
    if update := read_update(published):
        try:
            listener(update)
        except Exception:
            log.exception("A room could not take an update")
