"""Running a club over HTTP, and racing its evenings through the Python client."""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime

import httpx

from tests.support.races import eventually

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
RULES = {"autoplay": False, "difficulty": "easy"}


def in_utc(moment):
    return f"{datetime.fromtimestamp(moment // 1000, UTC):%Y-%m-%dT%H:%M:%S}"


class Club:
    """A named room. Requests are its host's unless `by` says otherwise; None is a stranger."""

    def __init__(self, http, client, host, code):
        self.http, self.client, self.host, self.code = http, client, host, code

    async def send(self, method, path="", body=None, *, by="host"):
        player = self.host if by == "host" else by
        headers = {"Authorization": f"Bearer {player.token}"} if player else {}
        path = path if path.startswith("/api") else f"/api/v1/clubs/{self.code}{path}"
        return await self.http.request(method, path, json=body, headers=headers)

    async def ask(self, method, path="", body=None, *, by="host"):
        response = await self.send(method, path, body, by=by)
        assert response.is_success, response.text
        return response.json() if response.content else None

    async def refusal(self, method, path="", body=None, *, by="host"):
        return (await self.send(method, path, body, by=by)).json()["error"]["code"]

    async def page(self, by="host"):
        return await self.ask("GET", by=by)

    async def until(self, condition, by="host"):
        async def probe():
            return condition(await self.page(by))

        return await eventually(probe)

    async def plan(self, starts_at, *, weekly=False, **settings):
        body = {"local": in_utc(starts_at), "zone": "UTC", "weekly": weekly}
        page = await self.ask("POST", "/plans", body | {"settings": RULES | settings})
        return next(plan for plan in page["plans"] if abs(plan["starts_at"] - starts_at) < 1000)

    async def doors_open(self):
        await self.until(lambda page: any(each["way_in"] == "live" for each in page["next"]))

    @asynccontextmanager
    async def gathered(self, players):
        """Their seats in the room of the evening whose doors are open."""
        await self.doors_open()
        async with AsyncExitStack() as stack:
            seats = []
            for player in players:
                code = (await self.ask("POST", "/entry", by=player))["code"]
                seats.append(await stack.enter_async_context(self.client.enter(code, player)))
                await seats[-1].join()
            yield seats


@asynccontextmanager
async def founded(client, server, host="Ann", name="Thursday Club", **settings):
    player = await client.create_player(host)
    code = await client.create_room(player, name=name, **settings)
    async with httpx.AsyncClient(base_url=server.url, params={"protocol": 2}, timeout=60) as http:
        yield Club(http, client, player, code)


async def next_round(clock, seats):
    """Puts the clock forward to an evening's next cards, and returns their race."""
    first = seats[0]
    before = first.results_race
    clock.advance_to(first.room.fixture.next_at)
    await first.until(lambda: first.room.fixture.stage != "gathering")
    clock.advance_to(first.room.fixture.next_at)
    await first.until(lambda: first.room.starts_at and first.room.phase != "results")
    clock.advance_to(first.room.starts_at)
    for seat in seats:
        await seat.until(lambda seat=seat: seat.race and seat.race.id != before)
    return first.race


@asynccontextmanager
async def playing_late(client, clock, player, evening):
    """The player's seat in their next round of an evening, once it has started."""
    async with client.enter(await client.attempt_challenge(player, evening), player) as seat:
        await seat.join()
        clock.advance_to(seat.room.starts_at)
        await seat.started()
        yield seat


async def give_up(seats):
    for seat in seats:
        await seat.resign()
    for seat in seats:
        await seat.until(lambda seat=seat: seat.room.phase == "results")
