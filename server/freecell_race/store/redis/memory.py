"""How much memory Redis uses."""

from dataclasses import dataclass

from .database import Database
from .errors import RedisError, ResponseError


class InfoRefused(RedisError):
    """Redis's user may not ask."""


@dataclass(frozen=True)
class Memory:
    """One master's, in bytes."""

    used: int
    most: int | None
    """Its `maxmemory`."""


async def read_memory(database: Database) -> list[Memory]:
    async with database.every_master() as masters:
        try:
            answers = [await master.ask("INFO", "memory") for master in masters]
        except ResponseError as error:
            raise InfoRefused(f"Redis does not say how much memory it uses: {error}") from None
    infos = [dict(line.partition(b":")[::2] for line in each.splitlines()) for each in answers]
    return [Memory(int(x[b"used_memory"]), int(x.get(b"maxmemory", 0)) or None) for x in infos]
