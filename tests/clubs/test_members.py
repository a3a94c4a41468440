"""Who belongs to a club, and who may use each of its routes."""

from datetime import UTC, datetime, timedelta

import pytest

from freecell_race.race.commands import Bar, Lock
from freecell_race.sdk import Refusal
from freecell_race.store import keys
from freecell_race.web.api import clubs as club_routes
from freecell_race.web.api.endpoint import endpoints_in
from tests.support.clubs import DAY, HOUR, in_utc
from tests.web.test_access import assert_described

FOR_ANY_PLAYER = {"POST /clubs/{code}/members", "POST /clubs/{code}/entry"}
FOR_THE_OWNER = {"PATCH /clubs/{code}/members/{player}"}


async def joined(club, name, *, cohost=False):
    player = await club.client.create_player(name)
    await club.ask("POST", "/members", by=player)
    if cohost:
        await club.ask("PATCH", f"/members/{player.id}", {"cohost": True})
    return player


def roles(page):
    return {member["name"]: member["role"] for member in page["members"]}


@pytest.mark.parametrize("role", ["stranger", "member", "cohost", "owner"])
async def test_who_may_use_a_route_and_each_answer_fits_the_description(club, clock, chat, role):
    description = await club.ask("GET", "/api/v1/openapi.json")
    visitor = {"stranger": None, "owner": club.host}.get(role, "")
    visitor = await joined(club, "Bob", cohost=role == "cohost") if visitor == "" else visitor
    other = await joined(club, "Cy")
    clock.advance_to((await club.plan(clock.now + HOUR))["starts_at"])
    evening = await club.until(lambda page: page["evenings"] and page["evenings"][0])
    plan = await club.plan(clock.now + 400 * HOUR, weekly=True)
    today = datetime.fromtimestamp(clock.now / 1000, UTC).date()

    def season(weeks):
        day = str(today + timedelta(weeks=weeks))
        return {"name": "Spring", "first_day": day, "last_day": day, "zone": "UTC", "best": 3}

    (first,) = (await club.ask("POST", "/seasons", season(1)))["seasons"]
    ids = {"plans": plan["id"], "evenings": evening["id"], "seasons": first["id"]}
    for n, each in enumerate(endpoints_in(club_routes)):
        kind = [*each.path.split("/"), "", ""][3]
        path = each.path.format(code=club.code, id=ids.get(kind), player=other.id)
        body = {
            "": {"description": "Hello"},
            "members": {"cohost": False},
            "plans": {"local": in_utc(clock.now + n * DAY + HOUR), "zone": "UTC", "weekly": True},
            "evenings": {"voided": True},
            "seasons": season(n),
            "webhook": {"address": chat.new_address()},
        }.get(kind)
        response = await club.send(each.method, f"/api/v1{path}", each.body and body, by=visitor)
        allowed = role == "owner" or (role == "cohost" and each.request not in FOR_THE_OWNER)
        if each.method == "GET" or (visitor and (allowed or each.request in FOR_ANY_PLAYER)):
            expected = 409 if path.endswith("/final") else each.status
        else:
            expected = 403 if visitor else 401
        assert response.status_code == expected, (each.request, response.text)
        assert each.named == (each.method != "GET")
        assert_described(description, each, response)


async def test_a_room_without_a_name_is_no_club(club, client):
    code = await client.create_room(club.host)
    assert await club.refusal("GET", f"/api/v1/clubs/{code}") == "no_such_room"


async def test_a_cohost_runs_the_room_whenever_the_owner_is_away(club, client, clock):
    bob, cy = await joined(club, "Bob", cohost=True), await joined(club, "Cy", cohost=True)
    assert await club.refusal("DELETE", f"/members/{cy.id}", by=bob) == "not_allowed"
    assert await club.refusal("DELETE", f"/members/{club.host.id}") == "not_allowed"
    clock.advance_to(clock.now + 5000)
    async with client.enter(club.code, bob) as seat:
        await seat.until(lambda: seat.room.host == bob.id)
        with pytest.raises(Refusal, match="cannot be done to the host"):
            await seat.command(Bar(cy.id))
        async with client.enter(club.code, club.host):
            await seat.until(lambda: seat.room.host == club.host.id)
    page = await club.ask("DELETE", f"/members/{bob.id}", by=bob)
    assert (roles(page), page["role"]) == ({"Ann": "owner", "Cy": "cohost"}, None)


async def test_the_barred_and_newcomers_to_a_locked_club_play_no_evening(club, client, clock):
    bob, cy = await joined(club, "Bob", cohost=True), await joined(club, "Cy")
    newcomer = await client.create_player("Di")
    async with client.enter(club.code, club.host) as seat:
        await seat.command(Bar(bob.id))
        await seat.command(Lock())
    clock.advance_to((await club.plan(clock.now + HOUR))["starts_at"])
    evening = await club.until(lambda page: page["evenings"] and page["evenings"][0])
    for path in "/entry", f"/api/v1/challenges/{evening['id']}/attempts":
        assert await club.refusal("POST", path, by=bob) == "barred"
        assert await club.refusal("POST", path, by=newcomer) == "room_locked"
        assert await club.ask("POST", path, by=cy)
    assert roles(await club.page()) == {"Ann": "owner", "Cy": "member"}


async def test_a_deleted_owner_leaves_the_club_to_a_cohost(club, store):
    await joined(club, "Bob")
    cy = await joined(club, "Cy", cohost=True)
    await club.ask("PATCH", "", {"description": "Hello"})
    assert (await club.ask("GET", "/api/v1/me/data"))["clubs"] == [club.code]
    await club.ask("DELETE", "/api/v1/me")
    assert roles(await club.page(cy)) == {"Cy": "owner", "Bob": "member"}
    assert not store.exists(keys.clubs_of(club.host.id))


async def test_so_does_one_who_only_ever_opened_its_room(club):
    bob = await joined(club, "Bob")
    await club.ask("DELETE", "/api/v1/me")
    assert roles(await club.page(bob)) == {"Bob": "owner"}
