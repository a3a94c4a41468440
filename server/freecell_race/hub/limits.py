"""Rate limits. They are counted in Redis, so they hold across hubs."""

import math
from dataclasses import dataclass

from ..race.refusal import Refusal
from ..store import Store


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int
    what: str


NEW_PLAYERS = Limit("players", 300, 600, "new players from one address")
NEW_ROOMS = Limit("rooms", 300, 600, "new rooms from one address")
SEARCHES = Limit("searches", 240, 60, "hints and reviews")
CHAT = Limit("chat", 10, 10, "messages")


class Limits:
    def __init__(self, store: Store, *, enforced: bool) -> None:
        self._store = store
        self._enforced = enforced

    async def spend(self, limit: Limit, who: str) -> None:
        if not self._enforced:
            return
        if wait_ms := await self._store.count_use(
            limit.name, who, limit.most, limit.seconds * 1000
        ):
            raise Refusal(
                "rate_limited",
                f"The limit is {limit.most} {limit.what} in {limit.seconds} seconds. "
                f"Try again in {math.ceil(wait_ms / 1000)} s.",
            )
