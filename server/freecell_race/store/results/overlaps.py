"""Finding those who were in two rated races at once. The ledger keeps the answer."""

import asyncio

from ...durations import HOUR_MS
from ...race.record import RaceSummary
from ...ranking.earnings import contestants
from ...ranking.entries import Placing, Raced
from .. import keys
from ..redis.database import Database
from ..redis.scripts import Script

_KEEP_MS = 6 * HOUR_MS
"""Longer than any race."""

_CLAIM = Script("claim_span")


async def mark_overlaps(database: Database, entry: Raced, race: RaceSummary) -> None:
    """Gives each racer's time to the first of their races to be recorded, and marks the others.

    Only their own play counts, so someone who is done may begin a race elsewhere.
    """
    ended = {each.player: each.time_ms or each.ended_ms for each in race.results}

    async def mark(placing: Placing) -> None:
        took = ended[placing.player]
        until = race.ended_at if took is None else min(race.ended_at, race.starts_at + took)
        key = keys.rate("rated", placing.player)
        claimed = await database.run(_CLAIM, [key], race.id, race.starts_at, until, _KEEP_MS)
        placing.overlapping = not claimed

    await asyncio.gather(*map(mark, contestants(entry)))
