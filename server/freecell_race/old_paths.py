"""Lets what has moved be imported from the path that a release gave it.

All of it is listed here, so that no other module keeps an alias for an older program's sake.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

MOVED = {
    "hub.audience": "hub.fanout.audience",
    "hub.casting": "services.rooms.ghost_runs",
    "hub.chores": "services.chores",
    "hub.clock": "services.clock",
    "hub.codes": "services.rooms.codes",
    "hub.dice": "services.rooms.dice",
    "hub.doorman": "hub.sign_outs",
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

MOVED_NAMES = {
    "engine.text.pasted": {"plain_lines": "retired"},
    "hub.connection": {"hub_named_in": "race.presence"},
    "hub.hub": {"CHECK_SECONDS": "hub.feeds", "SWEEP_SECONDS": "hub.loops"},
    "hub.moves.pacing": {"ROUND_SECONDS": "hub.moves.pacing:BATCH_SECONDS"},
    "hub.sign_outs": {"Doorman": "hub.sign_outs:SignOuts"},
    "protocol.views": {"Insight": "race.visibility"},
    "race.founding": {"wants_strangers": "retired"},
    "race.hosting": {"MAX_LISTED": "race.moderation"},
    "ranking.boards": {"rules_from_id": "retired", "rules_id": "retired"},
    "services.rooms.name_changes": {"Registrar": "services.rooms.name_changes:NameChanges"},
    "store.backup.lasting": {"PREFIX": "store.keys", "scan": "retired"},
    "store.rooms": {"CHAT_HISTORY": "retired", "KEEP_ROUNDS": "protocol.history:MOST_ROUNDS"},
    "web.api.devices": {"SIGN_INS": "services.limits"},
    "web.api.leaderboards": {"named": "services.leaderboards"},
    "web.api.players": {"NEW_NAMES": "services.limits"},
    "web.api.practice": {"T": "services.practice"},
    "web.api.profiles": {
        "DOWNLOADS": "services.limits",
        "RECENT_RACES": "services.profiles",
        "SHOWN_RIVALS": "services.profiles",
    },
    "web.api.races": {"is_secret": "retired", "requested_race": "retired"},
    "web.api.rooms": {"open_room": "retired", "requested_room": "retired"},
    "web.identity": {"COOKIE": "web.cookies"},
    "web.site.sitemap": {"PRODUCT": "branding"},
}
"""By today's path of the module that a name has left: where it went, and any new name."""


class OldPaths:
    """An import finder for the modules in the two tables."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package != __package__:
            return None
        if module in MOVED:
            return ModuleSpec(name, _Alias(), loader_state=f"{package}.{MOVED[module]}")
        if module in MOVED_NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithMovedNames(name, spec.origin)
            return spec
        return None


class _Alias(Loader):
    """Gives the same module under both of its names."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


class _WithMovedNames(SourceFileLoader):
    """Loads a module as usual, and lets it find the names that have left it."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_moved_name, module.__name__)


def _moved_name(module: str, name: str) -> object:
    package, _, path = module.partition(".")
    if name not in MOVED_NAMES[path]:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home, _, new_name = MOVED_NAMES[path][name].partition(":")
    return resolve_name(f"{package}.{home}:{new_name or name}")
