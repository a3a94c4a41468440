"""Clubs whose evenings fall due one after another, whatever happens."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack

import httpx

from freecell_race.sdk import Client, Refusal
from freecell_race.store import Store
from freecell_race.store.challenges import LIVE
from tests.faults.challengers import insist
from tests.faults.checker import Finding
from tests.faults.crowd import Racer
from tests.faults.processes import url_of
from tests.support.clubs import RULES, Club, in_utc
from tests.support.races import eventually

ATTENDED = 2
"""A live round takes ten seconds to count down, so only the first evenings have a racer."""


class Organisers:
    def __init__(self, proxy):
        self.clubs = []
        self._races = {}
        self._proxy = proxy

    async def plan_until(self, enough):
        url = f"http://127.0.0.1:{self._proxy.port}"
        async with (
            Client(url) as client,
            httpx.AsyncClient(base_url=url, timeout=30) as http,
            asyncio.TaskGroup() as evenings,
        ):
            while not enough.is_set():
                host = await insist(client.create_player, "Organiser")
                code = await insist(client.create_room, host, name="Storm Club")
                club = Club(http, client, host, code)
                await self._plan(club)
                self.clubs.append(club)
                if len(self.clubs) <= ATTENDED:
                    evenings.create_task(self._attend(club))
                await asyncio.sleep(1)

    async def check(self, client, redis):
        """Each plan began one evening, whose room took its deals and raced at most once."""
        findings = []
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{self._proxy.port}") as http:
            for club in self.clubs:
                club.http = http
                page = await eventually(lambda club=club: _page_once_begun(club))
                begun = Counter(each["starts_at"] for each in page["evenings"])
                if set(begun.values()) != {1}:
                    findings.append(Finding("not begun once", f"{club.code}: {begun}"))
                for evening in page["evenings"]:
                    await eventually(lambda id=evening["id"]: _has_its_deals(redis, id))
                if race := self._races.get(club.code):
                    views = [await client.challenge(x["id"], club.host) for x in page["evenings"]]
                    runs = [run.race for view in views for run in view.rounds[0].runs]
                    if runs != [race]:
                        findings.append(Finding("not raced once", f"{club.code}: {runs}"))
        return findings

    async def _plan(self, club):
        """A request that was cut off may have been obeyed, so look before asking again."""
        while not ((page := await _ask(club, "GET"))["plans"] or page["evenings"]):
            soon = {"local": in_utc(int(time.time() * 1000) + 2000), "zone": "UTC"}
            try:
                await club.send("POST", "/plans", soon | {"settings": RULES})
            except httpx.TransportError:
                continue

    async def _attend(self, club):
        while not (entry := await _ask(club, "POST", "/entry")):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        async with AsyncExitStack() as stack:
            racer = await insist(
                lambda: stack.enter_async_context(Racer(self._proxy, entry["code"], club.host))
            )
            await racer.insist(racer.join, lambda: racer.seat == "here")
            race = self._races[club.code] = (await racer.started()).id
            await racer.insist(racer.resign, lambda: racer.results_race == race)


async def _ask(club, method, path=""):
    """Returns the answer, or None while the doors are closed."""

    async def once():
        answer = (await club.send(method, path)).json()
        if (code := answer.get("error", {}).get("code")) not in (None, "doors_closed"):
            raise Refusal(code, answer["error"]["message"])
        return None if code else answer

    return await insist(once)


async def _page_once_begun(club):
    page = await _ask(club, "GET")
    return None if page["plans"] else page


async def _has_its_deals(redis, challenge):
    async with Store.open(url_of(redis)) as store:
        room = (await store.rooms.load((await store.challenges.rooms(challenge))[LIVE])).room
    return room.fixture.deals
