"""Describes the public surface of whichever `freecell_race` is imported.

Run with a release's code on PYTHONPATH, it writes that release's golden files.
"""

import ast
import inspect
import json
import re
from enum import EnumType
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import get_args

import click
import msgspec
from prometheus_client import REGISTRY

import freecell_race
from freecell_race.cli import cli
from freecell_race.sdk import Client, Refusal

GOLDEN = Path(__file__).with_name("golden")
SOURCE = Path(freecell_race.__file__).parent

LIBRARIES = ("sdk", "engine", "engine.text", "solver", "catalogue")
SERVER_PARTS = ("hub", "store", "store.backup", "store.local", "store.results")
UNIONS = ("protocol.to_client:ToClient", "protocol.to_server:ToServer")
NAMED_IN_DOCS = (
    *UNIONS,
    "cli:main",
    "race.commands:PersonCommand",
    "race.decide:decide",
    "race.steps:Action",
    "protocol.to_client:Close",
)
STORED = {
    "room": "race.room:Room",
    "step": "race.steps:Step",
    "ending": "race.race:Ending",
    "chat": "protocol.to_client:Chat",
    "round": "race.series:Round",
    "record": "race.record:RaceRecord",
    "renaming": "store.names:Renaming",
    "update": "store.updates:Update",
    "entry": "ranking.entries:Entry",
    "career": "store.results.books:Career",
    "counted": "store.results.books:Counted",
    "attempt": "store.results.books:Attempt",
    "backup header": "store.backup.file:Header",
    "backup piece": "store.backup.file:Piece",
    "backup seal": "store.backup.file:Seal",
}


def named(path):
    return resolve_name(f"freecell_race.{path}")


def stored_types():
    roots, definitions = msgspec.json.schema_components(map(named, STORED.values()))
    return {"roots": dict(zip(STORED, roots, strict=True)), "$defs": definitions}


def public_names():
    """Lists each public name as `module:name`."""
    names = {*NAMED_IN_DOCS}
    for package in (*LIBRARIES, *SERVER_PARTS):
        names |= {f"{package}:{name}" for name in import_module(f"freecell_race.{package}").__all__}
    methods = inspect.getmembers(Client, inspect.iscoroutinefunction)
    answers = [
        inspect.signature(each).return_annotation for name, each in methods if name[0] != "_"
    ]
    messages = [message for union in UNIONS for message in get_args(named(union))]
    for struct in _structs_in(msgspec.inspect.multi_type_info([*answers, *messages]), set()):
        names.add(f"{struct.__module__.removeprefix('freecell_race.')}:{struct.__name__}")
    return sorted(names)


def _structs_in(info, found):
    if isinstance(info, msgspec.inspect.StructType):
        if info.cls in found:
            return found
        found.add(info.cls)
    if isinstance(info, msgspec.inspect.Type | msgspec.inspect.Field):
        info = msgspec.structs.astuple(info)
    if isinstance(info, tuple):
        for part in info:
            _structs_in(part, found)
    return found


def export(path):
    """Describes how a name is called, and a library class's members."""
    value = named(path)
    described = _call(value)
    if inspect.isclass(value) and path.partition(":")[0] in LIBRARIES:
        ours = [base for base in value.__mro__ if base.__module__.startswith("freecell_race")]
        members = sorted({name for base in ours for name in vars(base) if name[0] != "_"})
        described["members"] = {name: _call(getattr(value, name)) for name in members}
    return described


def _call(value):
    if not inspect.isroutine(value) and not inspect.isclass(value):
        return {}
    try:
        parameters = _signature(value).parameters.values()
    except ValueError:  # An exception with no constructor of its own.
        return {}
    return {
        "async": inspect.iscoroutinefunction(value),
        "arguments": [
            {"name": each.name, "kind": each.kind.name.lower(), **_default(each)}
            for each in parameters
        ],
    }


def _signature(value):
    """Every plain enum is called in the same way, but each Python spells that way differently."""
    return inspect.signature(_enum_call if type(value) is EnumType else value)


def _enum_call(value, names=None, *, module=None, qualname=None, type=None, start=1, boundary=None):
    """Has the spelling of Python 3.11, which recorded the golden files."""


def _default(parameter):
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return {"optional": True}
    if parameter.default is parameter.empty:
        return {}
    return {"optional": True, **_plain_default(parameter.default)}


def _plain_default(value):
    return {"default": value} if isinstance(value, str | int | float | None) else {}


def commands():
    context = click.Context(cli)
    return {
        name: {
            spelling: _option(parameter)
            for parameter in cli.get_command(context, name).params
            for spelling in (*parameter.opts, *parameter.secondary_opts)
        }
        for name in cli.list_commands(context)
    }


def _option(parameter):
    described = {"needed": parameter.required, "flag": getattr(parameter, "is_flag", False)}
    if parameter.envvar:
        described["variable"] = parameter.envvar
    if isinstance(parameter.type, click.Choice):
        described["choices"] = list(parameter.type.choices)
    return described | _plain_default(parameter.default)


@cache
def _syntax():
    return [
        node for file in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))
    ]


def strings_in_source():
    return {node.value for node in _syntax() if isinstance(node, ast.Constant)}


def error_codes():
    """Gives the HTTP status of each code that the source refuses with."""
    refusals = r"Refusal|Error|Rejected|Fault|Bad[A-Z]\w*|\w+Move|Unreadable\w*"
    codes = {
        node.args[0].value
        for node in _syntax()
        if isinstance(node, ast.Call)
        and re.fullmatch(refusals, ast.unparse(node.func).rpartition(".")[2])
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }
    return {code: status_of(code) for code in sorted(codes) if re.fullmatch("[a-z_]+", code)}


def status_of(code):
    return named("web.errors:refuse")(Refusal(code, "")).status_code


def close_codes():
    return {code.name: code.value for code in named("protocol.to_client:Close")}


def metrics():
    import_module("freecell_race.hub.metrics")
    ours = (each for each in REGISTRY.collect() if each.name.startswith("freecell_race"))
    return {each.name: each.type for each in ours}


def _record():
    import tempfile

    import httpx

    from tests.support.server import Server

    with tempfile.TemporaryDirectory() as folder, Server("--data-dir", folder) as server:
        schemas = {
            name: httpx.get(f"{server.url}/api/v1/{name}.json").json()
            for name in ("openapi", "socket.schema")
        }
    pages = [named("web.sitemap:HOME"), *named("web.sitemap:PAGES")]
    for name, described in {
        **schemas,
        "stored.schema": stored_types(),
        "exports": {path: export(path) for path in public_names()},
        "commands": commands(),
        "error-codes": error_codes(),
        "close-codes": close_codes(),
        "metrics": metrics(),
        "pages": [page.path for page in pages] + ["/healthz", "/readyz", "/preview.png"],
    }.items():
        (GOLDEN / f"{name}.json").write_text(json.dumps(described, indent=1) + "\n")


if __name__ == "__main__":
    _record()
