"""Running a club through the Python client."""

from datetime import UTC, datetime, timedelta

from tests.support.clubs import DAY, HOUR, in_utc
from tests.support.races import refusal_of


async def test_a_program_runs_a_club(club, client, clock, chat):
    bob = await client.create_player("Bob")
    host, member = client.club(club.code, club.host), client.club(club.code, bob)
    assert (await member.join()).role == "member"
    assert await refusal_of(member.describe("Mine")) == "not_organiser"
    await host.appoint(bob.id)
    await member.describe("Thursdays")
    assert (await client.club(club.code).page()).description == "Thursdays"

    (plan,) = (await host.plan(in_utc(clock.now + DAY), "UTC")).plans
    terms = {"replacing": plan.id, "weekly": True, "settings": {"rounds": 2}}
    (plan,) = (await host.plan(in_utc(clock.now + HOUR), "UTC", **terms)).plans
    assert [each.starts_at for each in await client.evenings(bob)] == [plan.starts_at]
    clock.advance_to(plan.starts_at)
    evening = await club.until(lambda page: page["evenings"] and page["evenings"][0])
    async with client.enter(await member.evening_room(), bob) as seat:
        assert (seat.room.fixture.club, seat.room.settings.rounds) == (club.code, 2)
    assert (await host.void_evening(evening["id"])).evenings[0].voided
    assert (await host.skip_evening(plan.id)).plans[0].starts_at == plan.starts_at + 14 * DAY
    assert (await host.cancel_plan(plan.id)).plans == []

    today = datetime.fromtimestamp(clock.now / 1000, UTC).date()
    days = today, today + timedelta(weeks=4)
    (season,) = (await host.plan_season("Spring", days, zone="UTC", best=3)).seasons
    assert (season.first_day, season.last_day) == days
    assert await refusal_of(host.hold_final(season.id)) == "no_final"
    assert await refusal_of(host.skip_final(season.id)) == "no_final"
    assert (await host.cancel_season(season.id)).seasons == []

    assert (await host.set_webhook(chat.new_address())).webhook
    assert (await host.drop_webhook()).webhook is None
    assert (await member.remove(bob.id)).role is None
