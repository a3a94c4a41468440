"""A device whose token has stopped working is told why, at once or when it returns."""

import httpx
import pytest

from freecell_race.sdk import Refusal
from freecell_race.store.players import MOST_DEVICES
from tests.support.devices import another_device, bearing, sign_out_elsewhere


async def delete(http, token):
    await http.delete("me", headers=bearing(token))


async def link_too_many(http, token):
    for _ in range(MOST_DEVICES):
        token = await another_device(http, token)


@pytest.mark.parametrize(
    ("cause", "reason"),
    [(sign_out_elsewhere, "elsewhere"), (delete, "deleted"), (link_too_many, "too_many_devices")],
)
async def test_the_reason_reaches_a_socket_a_program_and_a_browser(client, server, cause, reason):
    ann = await client.create_player("Ann")
    async with (
        httpx.AsyncClient(base_url=f"{server.url}/api/v1") as http,
        client.enter(await client.create_room(ann), ann) as seat,
    ):
        await cause(http, ann.token)
        with pytest.raises(Refusal) as closed:
            await seat.until(lambda: False)
        assert (closed.value.code, closed.value.reason) == ("signed_out", reason)

        with pytest.raises(Refusal) as refused:
            await client.create_room(ann)
        assert (refused.value.code, refused.value.reason) == ("bad_token", reason)

        me = await http.get("me", headers={"Cookie": f"freecell_race={ann.token}"})
        assert me.json() == {"player": None, "banned": False, "signed_out": reason}

        # A new player takes the dead cookie's place, so the reason is not given again.
        stale = {"Cookie": f"freecell_race={ann.token}"}
        assert (
            "freecell_race"
            in (await http.post("players", json={"name": "Bo"}, headers=stale)).cookies
        )
