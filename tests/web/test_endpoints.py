"""A route takes what its description says, because both come from its handler's signature."""

import ast
import inspect
import sys

import pytest

from freecell_race.protocol.http import QrCode, QrText, ReportQuery
from freecell_race.race.room import Person
from freecell_race.web.api import ENDPOINTS
from freecell_race.web.api.endpoint import endpoint

WAYS_AROUND = {
    *("read_body", "read_bytes", "read_query", "declared_protocol"),
    *("query_params", "path_params", "stream", "body", "json", "form"),
}


def test_the_signature_is_the_declaration():
    @endpoint("POST /things/{id}", creates=True)
    async def create(person: Person, id: str, query: ReportQuery, body: QrText) -> QrCode: ...

    declared = create.query, create.body, create.answer, create.status, create.named
    assert declared == (ReportQuery, QrText, QrCode, 201, True)


def test_a_parameter_that_the_route_lacks_fails_at_import():
    async def show(code: str) -> None: ...

    with pytest.raises(TypeError, match=r"GET /things/\{id\} has no code\. Use: .*\bid\b"):
        endpoint("GET /things/{id}")(show)


def test_no_handler_reads_its_request_around_its_declaration():
    found = []
    for module in {sys.modules[each.handler.__module__] for each in ENDPOINTS}:
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.alias) and node.name in WAYS_AROUND:
                found.append(f"{module.__name__} imports {node.name}")
            elif isinstance(node, ast.Attribute) and node.attr in WAYS_AROUND:
                found.append(f"{module.__name__} reads {ast.unparse(node)}")
    assert found == []


async def test_each_described_number_in_a_query_is_parsed(http):
    paths = (await http.get("/api/v1/openapi.json")).json()["paths"]
    answers = {}
    for path, methods in paths.items():
        for parameter in methods.get("get", {}).get("parameters", []):
            name, schema = parameter["name"], parameter["schema"]
            types = {each.get("type") for each in schema.get("anyOf", [schema])}
            is_number = parameter["in"] == "query" and "integer" in types and name != "protocol"
            if is_number and not path.startswith("/operator"):
                address = path.format(id="x", code="x", name="time", number=1)
                answer = await http.get(f"/api/v1{address}", params={name: "many"})
                answers[path, name] = answer.json()["error"]["code"]
    assert ("/leaderboards", "deal") in answers
    assert set(answers.values()) == {"bad_query"}
