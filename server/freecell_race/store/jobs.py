"""Work that must happen, kept in Redis until some hub has done it.

A job is added by the script that commits its cause, so neither exists without the other. A hub
leases it, and if that hub dies the lease runs out and another takes over. A job may therefore be
begun twice, and its handler must allow for that.
"""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from . import keys
from .redis.database import Database
from .redis.scripts import Script

LEASE_MS = 15_000

_CLAIM, _SETTLE = Script("claim_jobs"), Script("settle_job")
_CLAIMED_AT_ONCE = 20

W = TypeVar("W", covariant=True)


@dataclass(frozen=True)
class Job:
    id: str
    """A job replaces any in its partition that has the same id."""
    work: Struct
    """A tagged struct, whose tag picks the handler."""
    due: int = 0


@dataclass(frozen=True)
class Lease(Generic[W]):
    """One hub's turn at a job."""

    partition: int
    id: str
    work: W
    tries: int
    """This one included."""
    until: int


def for_script(jobs: Iterable[Job]) -> list[tuple[str, int, str]]:
    """Gives jobs the form that `add_jobs` in prelude.lua takes."""
    return [(job.id, job.due, msgspec.json.encode(job.work).decode()) for job in jobs]


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def claim(self, lease_ms: int = LEASE_MS) -> list[Lease[bytes]]:
        """Leases the jobs that are due, or whose last lease has run out."""
        partitions = await asyncio.gather(
            *(
                self._database.run(_CLAIM, keys.jobs(partition), _CLAIMED_AT_ONCE, lease_ms)
                for partition in range(keys.PARTITIONS)
            )
        )
        return [
            Lease(partition, id.decode(), work, tries, until)
            for partition, claimed in enumerate(partitions)
            for id, work, tries, until in claimed
        ]

    async def finish(self, lease: Lease[object]) -> None:
        """Removes a job, unless it has been replaced or leased again meanwhile."""
        await self._database.run(_SETTLE, keys.jobs(lease.partition), lease.id, lease.until)

    async def put_off(self, lease: Lease[object], wait_ms: int) -> None:
        """Gives a job back, to be tried again after a wait."""
        queue = keys.jobs(lease.partition)
        await self._database.run(_SETTLE, queue, lease.id, lease.until, wait_ms)
