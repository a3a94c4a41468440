"""Removing, muting and barring, in an evening's room and across a club's rooms."""

from freecell_race.race.commands import Bar, EndRace, Mute, Remove
from tests.clubs.test_evenings import begun, planned
from tests.clubs.test_members import joined
from tests.support.clubs import give_up, next_round
from tests.support.races import refusal_of


async def test_a_cohost_removes_a_racer_who_gets_no_second_attempt(club, client, clock):
    bob, cy = await joined(club, "Bob", cohost=True), await joined(club, "Cy")
    await planned(club, clock)
    async with club.gathered([club.host, bob, cy]) as seats:
        owner, cohost, member = seats
        assert ["moderate" in seat.room.can for seat in seats] == [True, True, False]
        assert [seat.room.hosting for seat in seats] == [None] * 3
        await next_round(clock, seats)
        assert await refusal_of(member.command(Remove(bob.id))) == "not_host"
        assert await refusal_of(cohost.command(Remove(club.host.id))) == "not_allowed"
        assert await refusal_of(owner.command(EndRace())) == "not_host"
        await cohost.command(Remove(cy.id))
        await give_up([owner, cohost])
    evening = await begun(club)
    assert await refusal_of(client.attempt_challenge(cy, evening["id"])) == "already_played"


async def test_bars_mutes_and_cohosts_hold_in_all_of_a_clubs_rooms(club, client, clock):
    bob, cy, di = [await joined(club, name) for name in ("Bob", "Cy", "Di")]
    await planned(club, clock)
    async with (
        club.gathered([bob, cy, di]) as (evening, *_),
        client.enter(club.code, club.host) as home,
    ):
        await home.command(Bar(di.id))
        await evening.until(lambda: [each.name for each in evening.room.players] == ["Bob", "Cy"])
        await club.ask("PATCH", f"/members/{bob.id}", {"cohost": True})
        await evening.until(lambda: "moderate" in evening.room.can)
        await evening.command(Mute(cy.id))
        await home.until(lambda: [each.name for each in home.room.hosting.muted] == ["Cy"])
        await home.command(Mute(cy.id, muted=False))
        await evening.until(lambda: not evening.room.muted)
        await evening.command(Bar(cy.id))
        await home.until(lambda: [each.name for each in home.room.hosting.barred] == ["Di", "Cy"])
    assert await club.refusal("POST", "/entry", by=cy) == "barred"
