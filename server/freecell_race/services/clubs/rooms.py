"""What a club's use cases need of the hub's referee."""

from collections.abc import Callable
from typing import Protocol

from ...race.commands import Command, Context
from ...race.room import Room


class Rooms(Protocol):
    async def open_room(self, found: Callable[[str, Context], Room]) -> str: ...

    async def submit(self, code: str, command: Command) -> int: ...

    async def strike_out_dead(self, code: str) -> None: ...
