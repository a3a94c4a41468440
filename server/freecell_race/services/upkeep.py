"""The loops that keep the store in order: packing, expiry, the memory budget and backups."""

from collections.abc import Iterator
from functools import partial

from . import backups, expiry, memory_budget, reports
from .chores import Loop
from .services import Services

LOOK_SECONDS = 2
"""Between one look for work that may be due and the next."""


def loops(services: Services, redis_url: str) -> Iterator[Loop]:
    store, config = services.store, services.config
    yield LOOK_SECONDS, store.migration.advance
    yield memory_budget.REVIEW_SECONDS, services.memory.review
    yield LOOK_SECONDS, partial(expiry.sweep_if_due, store, config.keep_replays)
    yield LOOK_SECONDS, partial(reports.expire_if_due, store)
    if config.backup_dir:
        schedule = backups.BackupSchedule(
            store, redis_url, config.backup_dir, config.backup_every, config.backup_keep
        )
        yield backups.POLL_SECONDS, schedule.make_if_due
