"""A watch link shows the same to everyone, whoever's browser opens it."""

import pytest

from tests.support.races import play, racing
from tests.support.raw import RawSocket


@pytest.mark.parametrize(("boards", "shown"), [("open", True), ("sealed", False)])
async def test_the_hosts_big_screen_is_like_anyones(client, server, boards, shown):
    async with racing(client, "Ann", "Bob", boards=boards) as race:
        ann, seat = race.players[0], race.seats[0]
        key = seat.room.hosting.watch_key
        cookie = {"Cookie": f"freecell_race={ann.token}"}
        async with (
            RawSocket(server, key, through="watch", additional_headers=cookie) as hosts,
            RawSocket(server, key, through="watch") as strangers,
        ):
            await play(seat)
            for screen in hosts, strangers:
                await screen.next("progress", where=lambda m: "outcome" in m["racers"][0])
                await screen.catch_up()
                assert {each["sees_boards"] for each in screen.heard_of("snapshot")} == {shown}
                assert bool(screen.heard_of("played")) == shown
        async with RawSocket(server, key, ann, through="watch") as reloaded:
            assert (reloaded.first["sees_boards"], bool(reloaded.first["played"])) == (shown, shown)
