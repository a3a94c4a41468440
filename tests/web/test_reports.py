"""Players' reports, as the operator gets them."""

import pytest

from freecell_race.protocol.reports import NewReport
from freecell_race.race.refusal import Refusal
from freecell_race.services import reports
from freecell_race.store import Store
from tests.support.challenges import in_an_hour
from tests.support.operator import signed_in
from tests.support.races import eventually
from tests.support.raw import RawSocket


@pytest.fixture
async def operator(server, redis_url):
    async with signed_in(server, redis_url) as opened:
        yield opened


def as_(player):
    return {"Authorization": f"Bearer {player.token}"} if player else {}


async def report(http, by, **fields):
    return (await http.post("/api/v1/reports", json=fields, headers=as_(by))).status_code


async def test_reports_are_grouped_keep_their_evidence_and_heed_deletions(
    operator, client, server, http
):
    rude, ann = await client.create_player("Rumpel"), await client.create_player("Ann")
    code = await client.create_room(rude, name="Cheap pills")
    async with RawSocket(server, code, rude) as socket:
        await socket.send("chat", text="<b>go away</b>")
        line = {"room": code, "player": rude.id, "at": (await socket.next("chat"))["at"]}
    for by in ann, ann, None, None:
        assert await report(http, by, kind="message", reason="abuse", **line) == 204
    assert await report(http, ann, kind="name", player=rude.id) == 204
    assert await report(http, ann, kind="room", room=code, reason="spam") == 204

    await operator.act("remove_message", **line)
    await operator.act("rename", player=rude.id, name="Polite")
    await operator.act("close_room", room=code)
    assert await report(http, ann, kind="message", **line) == 404
    message, name = await operator.complaints(rude.id)
    assert (message["evidence"]["text"], name["evidence"]["name"]) == ("<b>go away</b>", "Rumpel")
    assert message["reasons"] == {ann.id: "abuse", "": "abuse"}
    exported = (await http.get("/api/v1/me/data", headers=as_(ann))).json()["reports"]
    assert sorted(each["kind"] for each in exported) == ["message", "name", "room"]

    await http.delete("/api/v1/me", headers=as_(ann))
    await http.delete("/api/v1/me", headers=as_(rude))
    kept = (await operator.get("reports")).text + (await operator.get("log")).text
    assert not [each for each in (ann.id, rude.id, "Rumpel", "go away") if each in kept]
    (room,) = await operator.complaints(code)
    assert (room["evidence"]["name"], room["reasons"]) == ("Cheap pills", {"": "spam"})
    await operator.act("close_reports", about="room", id=code)
    assert await operator.complaints(code) == []


async def test_what_does_not_exist_cannot_be_reported(client, http):
    code = await client.create_room(await client.create_player("Ann"))
    assert await report(http, None, kind="name", player="nobody") == 404
    assert await report(http, None, kind="room", room="") == 404
    assert await report(http, None, kind="message", room=code, player="nobody", at=1) == 404
    assert await report(http, None, kind="weather") == 400


async def test_reports_are_bounded_and_expire(redis_url, monkeypatch):
    async def report_name(player, by=None):
        await reports.report_name(store, NewReport("name", player=player.id), by)

    async with Store.open(redis_url) as store:
        people = [(await store.players.create("Ann"))[0] for _ in range(reports.MOST_REPORTERS + 1)]
        for each in people:
            await report_name(people[0], each.id)
        monkeypatch.setattr(reports, "MOST_CASES", await store.reports.count())
        for number in range(reports.MOST_COMPLAINTS):
            await report_name(await store.players.rename(people[0].id, f"Name {number}"))
        with pytest.raises(Refusal, match="Too many reports"):
            await report_name(people[1])

        await reports.expire(store)
        (case,) = [each for each in await store.reports.cases() if each.id == people[0].id]
        assert len(case.complaints) == reports.MOST_COMPLAINTS
        assert len(case.complaints[0].reasons) == reports.MOST_REPORTERS
        monkeypatch.setattr(reports, "KEEP_DAYS", -1)
        await reports.expire(store)
        assert await store.reports.cases() == []


async def test_an_expired_guest_is_erased_as_a_deleted_player_is(operator, client, http, redis_url):
    rude = await client.create_player("Rumpel")
    assert await report(http, None, kind="name", player=rude.id) == 204
    await operator.act("rename", player=rude.id, name="Polite")
    async with Store.open(redis_url) as store:  # What the sweep does to a guest who has lapsed.
        await store.players.delete(rude.id)
        await store.names.owe(rude.id)

    async def is_erased():
        kept = (await operator.get("reports")).text + (await operator.get("log")).text
        return rude.id not in kept

    await eventually(is_erased)


async def test_a_challenge_is_reported_under_its_challenger(operator, client, http):
    rude = await client.create_player("Rumpel")
    id = await client.create_challenge(rude, name="Cheap pills", closes_at=in_an_hour())
    assert await report(http, None, kind="challenge", challenge=id) == 204
    for unknown in "", "nothing", "{a} b":
        assert await report(http, None, kind="challenge", challenge=unknown) == 404

    await operator.act("ban", player=rude.id)
    assert "pills" not in (await http.get(f"/api/v1/challenges/{id}")).text
    assert await report(http, None, kind="challenge", challenge=id) == 204
    (complaint,) = await operator.complaints(rude.id)
    shown = [complaint["evidence"][each] for each in ("kind", "name", "text")]
    assert shown == ["challenge", "Rumpel", "Cheap pills"]
