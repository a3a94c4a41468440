"""Every route and every command, tried as each kind of visitor."""

from typing import get_args

import httpx
import jsonschema
import pytest
from openapi_spec_validator import validate

from freecell_race.protocol.to_server import ToServer
from freecell_race.race.commands import EndRace
from freecell_race.web.api import ENDPOINTS
from freecell_race.web.api import clubs as club_routes
from freecell_race.web.api.endpoint import endpoints_in
from tests.support.challenges import in_an_hour
from tests.support.operator import link_secret
from tests.support.oracle import rows, solution
from tests.support.races import play, racing
from tests.support.raw import RawSocket

ROLES = ["stranger", "spectator", "racer", "host"]
"""A stranger has no name; a spectator has one, and no seat."""

NEEDS_A_NAME = {
    *("PATCH /me", "DELETE /me", "GET /me/account", "GET /me/data", "POST /me/link"),
    *("POST /me/recovery-key", "POST /me/sign-out", "POST /me/sign-out-elsewhere"),
    "POST /streaks",
    *("POST /daily", "POST /solo", "POST /quick-match", "POST /rooms", "POST /races/{id}/ghosts"),
    *("POST /challenges", "POST /challenges/{id}/attempts"),
}

OPERATOR_ONLY = [
    *("GET /operator/overview", "GET /operator/reports", "GET /operator/reports/count"),
    *("GET /operator/log", "POST /operator/search", "GET /operator/players/{id}"),
    *("GET /operator/rooms/{code}", "POST /operator/actions"),
    *("POST /operator/sign-out", "POST /operator/sign-out-everywhere"),
]

EVERYONE = ["ok"] * 4
NAMED = ["no_identity", "ok", "ok", "ok"]
HOST = ["no_identity", "not_host", "not_host", "ok"]
RACERS = ["no_identity", "not_racing", "ok", "ok"]
MOVERS = ["not_racing", "not_racing", "ack", "ack"]
BETWEEN_RACES = ["no_identity", "not_seated", "race_running", "race_running"]
HOST_BETWEEN_RACES = [*HOST[:3], "race_running"]

# In the middle of a race: the command, its fields, and what each of ROLES is answered.
COMMANDS = {
    "ping": ({}, EVERYONE),
    "join": ({}, NAMED),
    "chat": ({"text": "hello"}, NAMED),
    "react": ({"reaction": "👍"}, NAMED),
    "leave": ({}, ["no_identity", "not_seated", "ok", "ok"]),
    "ready": ({}, BETWEEN_RACES),
    "rematch": ({}, BETWEEN_RACES),
    "move": ({"race": "RACE", "n": 2, "from": "t4", "to": "c1", "count": 1}, MOVERS),
    "undo": ({"race": "RACE", "n": 2}, MOVERS),
    "restart": ({"race": "RACE", "n": 2}, MOVERS),
    "hint": ({"race": "RACE"}, RACERS),
    "resign": ({"race": "RACE"}, RACERS),
    "start": ({}, HOST_BETWEEN_RACES),
    "configure": ({"settings": {}}, HOST_BETWEEN_RACES),
    "add_bot": ({}, HOST_BETWEEN_RACES),
    "remove": ({"player": "THIRD"}, HOST),
    "bar": ({"player": "THIRD"}, HOST),
    "mute": ({"player": "THIRD"}, HOST),
    "hand_over": ({"player": "THIRD"}, HOST),
    "lock": ({}, HOST),
    "end_race": ({}, HOST),
    "new_watch_link": ({}, HOST),
    "extra_round": ({}, HOST_BETWEEN_RACES),
    "set_handicap": ({"player": "THIRD"}, HOST_BETWEEN_RACES),
    "make_close": ({}, HOST_BETWEEN_RACES),
    "set_team": ({"team": "hearts"}, BETWEEN_RACES),
    "balance_teams": ({}, HOST_BETWEEN_RACES),
    "void": ({"race": "RACE"}, [*HOST[:3], "no_such_race"]),
}


async def cast(client, race):
    return [None, await client.create_player("Spectator"), race.players[1], race.players[0]]


def test_the_table_has_every_command():
    assert set(COMMANDS) == {kind.__struct_config__.tag for kind in get_args(ToServer)}


async def test_the_sockets_schema_is_valid(http):
    schema = (await http.get("/api/v1/socket.schema.json")).json()
    jsonschema.Draft202012Validator.check_schema(schema)


@pytest.mark.parametrize("type", COMMANDS)
async def test_who_may_send_a_command_and_all_that_is_said_fits_the_schema(
    client, server, http, type
):
    schema = (await http.get("/api/v1/socket.schema.json")).json()
    fields, expected = COMMANDS[type]
    answers = []
    async with racing(client, "Host", "Racer", "Third", hints=True) as race:
        for seat in race.seats:
            await play(seat, solution()[:1])
        real = {"RACE": race.race, "THIRD": race.players[2].id}
        fields = {name: real.get(str(value), value) for name, value in fields.items()}
        commands = jsonschema.Draft202012Validator({**schema, "$ref": "#/$defs/ToServer"})
        commands.validate({"type": type, **fields})
        for player in await cast(client, race):
            async with RawSocket(server, race.code, player) as socket:
                await socket.send(type, id=1, **fields)
                answer = await socket.next("ok", "error", "ack", "rejected", "pong")
            answers.append(answer.get("code", answer["type"].replace("pong", "ok")))
            checker = jsonschema.Draft202012Validator({**schema, "$ref": "#/$defs/ToClient"})
            for message in socket.heard:
                checker.validate(message)
    assert answers == expected


@pytest.mark.parametrize("role", ROLES)
async def test_who_may_use_a_route_and_each_answer_fits_the_description(client, server, http, role):
    description = (await http.get("/api/v1/openapi.json")).json()
    async with racing(client, "Host", "Racer", deal=617, autoplay=False) as race:
        await play(race.seats[0], solution(617))
        await race.seats[0].command(EndRace())
        await race.seats[0].finished()
    player = (await cast(client, race))[ROLES.index(role)]
    other = {"Authorization": f"Bearer {(await client.create_player('Other')).token}"}
    key = (await http.post("/api/v1/me/recovery-key", headers=other)).json()["key"]
    secret = (await http.post("/api/v1/me/link", headers=other)).json()["secret"]
    terms = {"closes_at": in_an_hour()}
    ids = {
        "races": race.race,
        "challenges": await client.create_challenge(race.players[0], **terms),
    }
    bodies = {
        "/challenges": terms,
        "/players": {"name": "New", "cookie": False},
        "/me": {"name": "Renamed"},
        "/sign-in": {"key": key, "cookie": False},
        "/sign-in/preview": {"secret": secret},
        "/text/read": {"text": "\n".join(map(" ".join, rows("deals")[0]["columns"]))},
        "/reports": {"kind": "room", "room": race.code},
        "/operator/sign-in": {"secret": "a guess"},
        "/qr": {"text": "hello"},
        "/streaks": {},
    }

    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1", timeout=60) as visitor:
        if player:
            visitor.headers["Authorization"] = f"Bearer {player.token}"
            spare = (await visitor.post("me/recovery-key")).json()
        # Signing out and deleting come last, since they end the visitor's token.
        last = ["POST /me/sign-out", "DELETE /me"]
        # tests/clubs/test_members.py tries a club's, whose roles are its own.
        routes = [each for each in ENDPOINTS if each not in endpoints_in(club_routes)]
        for each in sorted(routes, key=lambda e: e.request in last and 1 + last.index(e.request)):
            if player and each.request == "DELETE /me":
                token = (await http.post("/api/v1/sign-in", json=spare)).json()["token"]
                visitor.headers["Authorization"] = f"Bearer {token}"
            path = each.path.format(
                id=ids.get(each.path.split("/")[1], race.players[0].id),
                rival=race.players[1].id,
                code=race.code,
                name="moves",
                number=1,
            )
            body = bodies.get(each.path, {"deal": 1}) if each.body else None
            response = await visitor.request(each.method, path, json=body)
            refused = role == "stranger" and each.request in NEEDS_A_NAME
            status = 401 if refused else 403 if each.request in OPERATOR_ONLY else each.status
            guessed = each.request == "POST /operator/sign-in"
            assert response.status_code == (404 if guessed else status), each.request
            assert each.named == (each.request in NEEDS_A_NAME)
            assert_described(description, each, response)
            if each.request == "POST /me/recovery-key" and player:
                spare = response.json()


async def test_the_operator_may_use_their_routes_and_is_no_player(client, server, http, redis_url):
    description = (await http.get("/api/v1/openapi.json")).json()
    player = await client.create_player("Ann")
    code = await client.create_room(player)
    await http.post("/api/v1/reports", json={"kind": "name", "player": player.id})
    bodies = {
        "/operator/search": {"text": "Ann"},
        "/operator/actions": {"action": {"type": "ban", "player": player.id}},
    }
    theirs = [each for each in ENDPOINTS if each.operator]
    assert [each.request for each in theirs] == OPERATOR_ONLY
    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1", timeout=60) as operator:
        for each in theirs:
            await operator.post("operator/sign-in", json={"secret": await link_secret(redis_url)})
            assert (await operator.post("rooms")).status_code == 401
            path = each.path.format(id=player.id, code=code)
            response = await operator.request(each.method, path, json=bodies.get(each.path))
            assert response.status_code == each.status, each.request
            assert_described(description, each, response)


def assert_described(description, endpoint, response):
    answers = description["paths"][endpoint.path][endpoint.method.lower()]["responses"]
    content = answers.get(str(response.status_code), answers["default"]).get("content")
    if content is None:
        assert not response.content
    elif schema := content[response.headers["content-type"].partition(";")[0]].get("schema"):
        checker = jsonschema.Draft202012Validator(
            {**schema, "components": description["components"]}
        )
        checker.validate(response.json())


async def test_the_description_is_valid_openapi(http):
    description = (await http.get("/api/v1/openapi.json")).json()
    validate(description)
    assert sum(map(len, description["paths"].values())) == len(ENDPOINTS)
