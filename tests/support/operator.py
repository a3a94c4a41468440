"""The operator, signed in to their page's routes."""

from contextlib import asynccontextmanager

import httpx

from freecell_race.services.operator.access import make_link
from freecell_race.store import Store


async def link_secret(redis_url):
    async with Store.open(redis_url) as store:
        return await make_link(store)


class Operator(httpx.AsyncClient):
    async def read(self, path):
        return (await self.get(path)).raise_for_status().json()

    async def search(self, text):
        return (await self.post("search", json={"text": text})).raise_for_status().json()

    async def act(self, type, **fields):
        """Returns what the server says of it, whether done or refused."""
        answer = (await self.post("actions", json={"action": {"type": type, **fields}})).json()
        return answer.get("said") or answer["error"]["message"]

    async def complaints(self, about):
        cases = (await self.read("reports"))["cases"]
        return [each for case in cases if case["id"] == about for each in case["complaints"]]


@asynccontextmanager
async def signed_in(server, redis_url):
    async with Operator(base_url=f"{server.url}/api/v1/operator/", timeout=60) as operator:
        secret = await link_secret(redis_url)
        (await operator.post("sign-in", json={"secret": secret})).raise_for_status()
        yield operator
