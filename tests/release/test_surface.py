"""All that the first release offered is still offered. The golden files are never made again."""

import re

import httpx
import pytest

from tests.release import surface
from tests.release.additions import breaks, golden


@pytest.mark.parametrize("name", ["openapi", "socket.schema"])
def test_the_wire_only_grows(server, name):
    assert breaks(golden(name), httpx.get(f"{server.url}/api/v1/{name}.json").json()) == []


def test_stored_types_only_grow():
    assert breaks(golden("stored.schema"), surface.stored_types()) == []


def test_public_names_import_from_their_paths_and_take_the_same_arguments():
    released = golden("exports")
    assert breaks(released, {path: surface.export(path) for path in released}) == []
    assert set(released) <= set(surface.public_names()) | _moved(released)


def _moved(released):
    """A message's class may move, but a name may not leave its `__all__`."""
    packages = (*surface.LIBRARIES, *surface.SERVER_PARTS)
    return {path for path in released if path.partition(":")[0] not in packages}


def test_commands_keep_their_flags_and_variables():
    assert breaks(golden("commands"), surface.commands()) == []


def test_error_codes_are_still_used_and_keep_their_status():
    released = golden("error-codes")
    assert set(released) - surface.strings_in_source() == set()
    assert {code: surface.status_of(code) for code in released} == released


def test_close_codes_stay():
    assert breaks(golden("close-codes"), surface.close_codes()) == []


def test_metrics_keep_their_names_and_types():
    assert breaks(golden("metrics"), surface.metrics()) == []


def test_pages_keep_their_addresses(server):
    with httpx.Client(base_url=server.url) as http:
        statuses = {
            path: http.get(re.sub(r"\{\w+\}", "ABCDEF", path)).status_code
            for path in golden("pages")
        }
    assert statuses == dict.fromkeys(statuses, 200)


_A, _B = ({"name": name, "kind": "positional_or_keyword"} for name in "ab")


@pytest.mark.parametrize(
    ("narrow", "wide"),
    [
        ({"properties": {"a": {}}}, {"properties": {"a": {}, "title": {}}}),
        ({"enum": ["a"]}, {"enum": ["b", "a"]}),
        ({"maximum": 5}, {"maximum": 6}),
        ({"minimum": 5}, {}),
        ({"prefixItems": [{"type": "string"}]}, {"prefixItems": [{"type": "string"}, {}]}),
        ({"arguments": [_A]}, {"arguments": [_A, _B | {"optional": True}]}),
    ],
)
def test_an_addition_passes_and_its_reverse_does_not(narrow, wide):
    assert not breaks(narrow, wide)
    assert breaks(wide, narrow)


@pytest.mark.parametrize(
    ("released", "today"),
    [
        ({"required": ["a"]}, {"required": ["a", "b"]}),
        ({"default": 1}, {"default": 2}),
        ({"arguments": [_A]}, {"arguments": [_A, _B]}),
        ({"arguments": [_A, _B]}, {"arguments": [_B, _A]}),
    ],
)
def test_a_change_does_not_pass(released, today):
    assert breaks(released, today)
