"""What the store holds, for the operator."""

from dataclasses import dataclass

from ..store import Store
from .memory_budget import Pressure, pressure_at, share_used


@dataclass(frozen=True)
class StorageUse:
    used_bytes: int
    """By all of Redis's masters."""
    share: float | None
    """Of the budget, on the fullest master. None if there is neither a budget nor a `maxmemory`."""
    pressure: Pressure
    entries: int
    """In the ledger: one for each race with a person in it, and for each ban, deletion and void."""
    replays: int
    """The packed ones that a limit on replays applies to."""
    guests: int
    format: int | None
    packed: bool
    """Whether the migration from format 1 has finished."""


async def storage_use(store: Store, budget: int | None) -> StorageUse:
    masters = await store.memory()
    share = share_used(masters, budget)
    return StorageUse(
        used_bytes=sum(each.used for each in masters),
        share=share,
        pressure=pressure_at(share),
        entries=await store.ledger.length(),
        replays=await store.records.count_replays(),
        guests=await store.guests.count(),
        format=await store.format(),
        packed=await store.migration.is_finished(),
    )
