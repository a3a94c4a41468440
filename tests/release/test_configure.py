"""A client of the first release does not reset the settings that came after it."""

import pytest

from tests.support.raw import RawSocket


@pytest.mark.parametrize("later", [{"knockout": True}, {"teams": 2}, {"ranking": "progress"}])
async def test_only_a_client_that_knows_a_setting_resets_it(client, server, later):
    ann, ((name, value),) = await client.create_player("Ann"), later.items()
    code = await client.create_room(ann, undo=False, **later)
    async with client.enter(code, ann) as seat:
        async with RawSocket(server, code, ann) as released:
            assert await released.ask("configure", settings={"seats": 5}) == "ok"
        await seat.until(lambda: seat.room.settings.seats == 5)
        assert (getattr(seat.room.settings, name), seat.room.settings.undo) == (value, True)
        await seat.configure(seats=5)
        assert getattr(seat.room.settings, name) != value
