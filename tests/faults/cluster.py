"""A Cluster whose nodes talk to each other through proxies, so that one can be cut off."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

from redis import RedisCluster

from tests.faults.processes import DURABLE
from tests.faults.proxy import Proxy
from tests.support import redises
from tests.support.redises import wait_for

NODE_TIMEOUT_MS = 2000

_SENDER = slice(40, 80)
"""Where a packet on the bus has its sender's id."""


class SplittableCluster(AsyncExitStack):
    """Three masters, and a replica of the first, whose address is `port`."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            buses = [SimpleNamespace(port=redises.free_port()) for _ in range(4)]
            proxies = [await stack.enter_async_context(Proxy(bus)) for bus in buses]
            settings = [
                [
                    *DURABLE,
                    "cluster-enabled yes",
                    f"cluster-port {bus.port}",
                    f"cluster-announce-bus-port {proxy.port}",
                    f"cluster-node-timeout {NODE_TIMEOUT_MS}",
                ]
                for bus, proxy in zip(buses, proxies, strict=True)
            ]
            nodes = [
                stack.enter_context(redises.Process(self._folder, "installed", *lines))
                for lines in settings
            ]
            self._proxies = dict(zip(nodes, proxies, strict=True))
            self._master, *_, self._replica = nodes
            self.port = self._master.port
            await asyncio.to_thread(self._assemble, nodes, [proxy.port for proxy in proxies])
            self.client = stack.enter_context(RedisCluster("127.0.0.1", nodes[1].port))
            self.push_async_exit(stack.pop_all())
        return self

    def _assemble(self, nodes, buses):
        redises.join(nodes, buses)
        wait_for(lambda: self._replica.ask("CLUSTER", "REPLICATE", _id_of(self._master)))
        wait_for(self._can_fail_over)

    def _can_fail_over(self):
        following = b"slave " + _id_of(self._master)
        return self._replica.client.info().get("master_link_status") == "up" and all(
            following in (known := node.ask("CLUSTER", "NODES")) and b"fail" not in known
            for node in self._proxies
        )

    @asynccontextmanager
    async def master_cut_off(self):
        """Starts once the replica has taken over. Clients can still reach the old master."""
        old, new, outcast = self._master, self._replica, _id_of(self._master)
        for node, proxy in self._proxies.items():
            proxy.barred = lambda opening, node=node: node is old or opening[_SENDER] == outcast
        await asyncio.to_thread(wait_for, lambda: new.client.info()["role"] == "master")
        yield
        for proxy in self._proxies.values():
            proxy.barred = None
        self._master, self._replica = new, old
        await asyncio.to_thread(wait_for, self._can_fail_over)


def _id_of(node):
    return node.ask("CLUSTER", "MYID")
