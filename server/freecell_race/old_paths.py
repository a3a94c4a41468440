"""Lets a module that has moved be imported from the path that a release gave it."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "hub.audience": "hub.fanout.audience",
    "hub.casting": "services.rooms.ghost_runs",
    "hub.chores": "services.chores",
    "hub.clock": "services.clock",
    "hub.codes": "services.rooms.codes",
    "hub.dice": "services.rooms.dice",
    "hub.feed": "hub.fanout.feed",
    "hub.limits": "services.limits",
    "hub.metrics": "services.metrics",
    "hub.mirror": "hub.fanout.mirror",
    "hub.pacing": "hub.moves.pacing",
    "hub.packed": "hub.fanout.packed",
    "hub.referee": "services.rooms.referee",
    "hub.registrar": "services.rooms.name_changes",
    "hub.seat": "hub.moves.seat",
    "hub.snapshots": "hub.fanout.snapshots",
    "hub.solvers": "services.solvers",
    "store.address": "store.redis.address",
    "store.database": "store.redis.database",
    "store.durability": "store.redis.durability",
    "store.layout": "store.redis.layout",
    "store.node": "store.redis.node",
    "store.scripts": "store.redis.scripts",
    "web.assets": "web.site.assets",
    "web.daily": "web.api.daily",
    "web.devices": "web.api.devices",
    "web.endpoint": "web.api.endpoint",
    "web.exporter": "web.runtime.exporter",
    "web.fast_frames": "web.runtime.fast_frames",
    "web.garbage": "web.runtime.garbage",
    "web.history": "web.api.history",
    "web.leaderboards": "web.api.leaderboards",
    "web.logs": "web.runtime.logs",
    "web.pages": "web.site.pages",
    "web.players": "web.api.players",
    "web.practice": "web.api.practice",
    "web.profiles": "web.api.profiles",
    "web.qr": "web.api.qr",
    "web.races": "web.api.races",
    "web.request_transport": "web.runtime.request_transport",
    "web.rooms": "web.api.rooms",
    "web.schemas": "web.api.schemas",
    "web.server": "web.runtime.server",
    "web.sitemap": "web.site.sitemap",
    "web.transport": "web.runtime.transport",
    "web.unfurling": "web.site.unfurling",
}


class OldPaths(Loader):
    """An import finder and loader that gives the same module under both of its names."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package != __package__ or module not in MOVED:
            return None
        return ModuleSpec(name, self, loader_state=f"{package}.{MOVED[module]}")

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)
