"""All that a hub does over and over in the background."""

from collections.abc import Iterator
from functools import partial

from ..services import metrics, upkeep
from ..services.chores import Loop
from ..services.services import Services
from ..store.census import CENSUS_SECONDS
from .attendance import HEARTBEAT_SECONDS, Attendance
from .feeds import CHECK_SECONDS, Feeds
from .moves.pacing import pace
from .sign_outs import SignOuts

SWEEP_SECONDS = 0.5
JOB_SECONDS = 1

_OWN_PACE = 0
"""For a loop that does its own waiting."""


def loops(
    services: Services, attendance: Attendance, feeds: Feeds, sign_outs: SignOuts, redis_url: str
) -> Iterator[Loop]:
    store = services.store

    # Telling the other hubs of this one, and learning of them.
    yield HEARTBEAT_SECONDS, attendance.heartbeat
    yield HEARTBEAT_SECONDS, store.formats.review
    yield HEARTBEAT_SECONDS, store.formats.patrol
    yield CHECK_SECONDS, services.limits.report_sockets
    yield CENSUS_SECONDS, lambda: store.census.tell(services.hub_id, feeds.count_sockets())

    # Work that has come due, which the first hub to claim it does.
    yield SWEEP_SECONDS, services.referee.sweep
    yield JOB_SECONDS, services.start_due_jobs
    yield CHECK_SECONDS, services.names.sweep

    # This hub's own sockets.
    yield _OWN_PACE, feeds.check
    yield CHECK_SECONDS, feeds.subscriber.check
    yield CHECK_SECONDS, sign_outs.check
    yield _OWN_PACE, partial(pace, store)
    yield _OWN_PACE, metrics.measure_lag

    yield from upkeep.loops(services, redis_url)
