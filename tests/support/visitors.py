"""Clients that a test's own server takes to be at different addresses."""

from itertools import cycle

import httpx

from freecell_race.protocol.accounts import Credentials
from tests.support.raw import RawSocket


class Visitor(httpx.AsyncClient):
    """Someone behind a proxy on this machine, sent to each hub in turn."""

    def __init__(self, hubs, address):
        super().__init__(
            headers={"x-forwarded-for": address},
            timeout=60,
            verify=False,
            # A large pool of idle connections costs httpx more than new ones do.
            limits=httpx.Limits(max_keepalive_connections=4),
        )
        self.address = address
        self._turns = cycle(hubs)

    async def ask(self, method, path, player=None, **more):
        url = f"{next(self._turns).url}/api/v1/{path}"
        return await self.request(method, url, headers=_as(player), **more)

    async def new_player(self, name="Ann"):
        made = await self.ask("POST", "players", json={"name": name, "cookie": False})
        return Credentials(*map(made.raise_for_status().json().get, ("id", "name", "token")))

    async def new_room(self, host, **settings):
        made = await self.ask("POST", "rooms", host, json=settings)
        return made.raise_for_status().json()["code"]

    def socket(self, code, player=None, hub=None, **more):
        headers = {"x-forwarded-for": self.address, **_as(player)}
        hub = hub or next(self._turns)
        return RawSocket(hub, code, additional_headers=headers, max_queue=None, **more)


def _as(player):
    return {"authorization": f"Bearer {player.token}"} if player else {}
