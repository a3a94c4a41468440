"""Finding out which master holds which slots, on one Redis, behind Sentinels or in a Cluster."""

import asyncio
from dataclasses import dataclass, replace

from .address import Address, Endpoint
from .driver import SLOTS
from .errors import LoginRefused, RedisError, Unreachable
from .node import Node


@dataclass(frozen=True)
class Layout:
    shares: frozenset[tuple[range, Endpoint]] = frozenset()
    clustered: bool = False

    @property
    def masters(self) -> list[Endpoint]:
        return sorted({master for _, master in self.shares})

    def master_of(self, slot: int) -> Endpoint | None:
        return next((master for slots, master in self.shares if slot in slots), None)


class Scout:
    """Asks the first node that answers, and keeps to that one for as long as it does."""

    def __init__(self, address: Address) -> None:
        self.latest = Layout()
        self._address = address
        self._candidates = list(address.seeds)
        self._informant: Node | None = None
        self._asking = asyncio.Lock()

    async def find(self) -> Layout:
        problems = []
        async with self._asking:
            for endpoint in list(self._candidates):
                try:
                    self.latest = await self._ask(await self._reach(endpoint))
                except RedisError as error:
                    problems.append(str(error))
                    await self.close()
                    self._candidates.remove(endpoint)
                    self._candidates.append(endpoint)
                else:
                    return self.latest
        raise Unreachable(" ".join(problems))

    async def close(self) -> None:
        informant, self._informant = self._informant, None
        if informant:
            await informant.close()

    async def _reach(self, endpoint: Endpoint) -> Node:
        if self._informant and await self._informant.is_open():
            return self._informant
        await self.close()
        address = self._address
        login = address.sentinel_login if address.service else address.login
        self._informant = Node(address, endpoint, login)
        try:
            await self._informant.connect()
        except LoginRefused:
            if login.password or not address.login.password:
                raise
            # Sentinels often share their master's password.
            self._informant = Node(address, endpoint, replace(address.login, db=0))
            await self._informant.connect()
        return self._informant

    async def _ask(self, node: Node) -> Layout:
        if self._address.service:
            return _whole(await _master_of(node, self._address.service))
        if node.mode == "sentinel":
            raise Unreachable(
                f"{node.endpoint} is a Sentinel: write redis+sentinel://{node.endpoint}/NAME, "
                "with its master's name."
            )
        if node.mode != "cluster":
            await self.close()
            return _whole(node.endpoint)
        shares = frozenset(
            (range(first, last + 1), announced(node, (master[0] or b"").decode(), master[1]))
            for first, last, master, *_ in await node.ask("CLUSTER", "SLOTS")
        )
        if not shares:
            raise Unreachable(f"{node.endpoint} is in a Cluster whose slots are not yet assigned.")
        layout = Layout(shares, clustered=True)
        self._candidates += [each for each in layout.masters if each not in self._candidates]
        # A node that is cut off from the rest still lists the slots that it has lost.
        if b"cluster_state:ok" not in await node.ask("CLUSTER", "INFO"):
            raise Unreachable(f"{node.endpoint} says that its Cluster is down.")
        return layout


def announced(by: Node, host: str, port: int) -> Endpoint:
    """A Cluster node leaves a host out to mean the one at which it was itself reached."""
    return Endpoint(host or by.endpoint.host, port)


def _whole(master: Endpoint) -> Layout:
    return Layout(frozenset([(range(SLOTS), master)]))


async def _master_of(sentinel: Node, service: str) -> Endpoint:
    if sentinel.mode != "sentinel":
        raise Unreachable(f"{sentinel.endpoint} is not a Sentinel: start the URL with redis://.")
    master = await sentinel.ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", service)
    if not master:
        raise Unreachable(f"The Sentinel at {sentinel.endpoint} has no master named {service}.")
    return Endpoint(master[0].decode(), int(master[1]))
