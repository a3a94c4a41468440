import pytest
from websockets.exceptions import InvalidStatus

from tests.support.raw import RawSocket


async def whoami(http, **headers):
    return (await http.get("/api/v1/me", headers=headers)).json()["player"]


async def test_a_name_is_all_it_takes_and_the_cookie_is_out_of_scripts_reach(http):
    assert await whoami(http) is None
    response = await http.post("/api/v1/players", json={"name": " Zoë "})
    assert response.status_code == 201
    assert "HttpOnly" in response.headers["set-cookie"]
    assert "Secure" not in response.headers["set-cookie"]
    assert await whoami(http) == {"id": response.json()["id"], "name": "Zoë"}


async def test_a_tabs_own_identity_leaves_the_browsers_alone(http, ann, server):
    bob = (await http.post("/api/v1/players", json={"name": "Bob", "cookie": False})).json()
    assert (await whoami(http))["name"] == "Ann"
    assert (await whoami(http, authorization=f"Bearer {bob['token']}"))["name"] == "Bob"

    code = (await http.post("/api/v1/rooms")).json()["code"]
    async with RawSocket(
        server,
        code,
        additional_headers={"Cookie": f"freecell_race={ann['token']}"},
        subprotocols=["freecell-race", f"bearer.{bob['token']}"],
    ) as tab:
        await tab.ask("join")
        assert [player["name"] for player in tab.snapshot["room"]["players"]] == ["Bob"]


@pytest.mark.usefixtures("ann")
async def test_a_player_can_rename(http):
    await http.patch("/api/v1/me", json={"name": "Anna"})
    assert (await whoami(http))["name"] == "Anna"


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_cannot_act_with_the_cookie(http, ann, server, origin):
    own = await http.post("/api/v1/rooms", headers={"origin": server.url})
    assert own.status_code == 201
    assert (await http.post("/api/v1/rooms", headers={"origin": origin})).status_code == 403
    cookie = {"Cookie": f"freecell_race={ann['token']}"}
    socket = RawSocket(server, own.json()["code"], additional_headers=cookie, origin=origin)
    with pytest.raises(InvalidStatus, match="403"):
        await socket.__aenter__()


async def test_a_tunnels_address_is_our_own_origin(http):
    tunnel = {"origin": "https://party.example", "x-forwarded-host": "party.example"}
    response = await http.post("/api/v1/players", json={"name": "Ann"}, headers=tunnel)
    assert "Secure" in response.headers["set-cookie"]


async def test_another_sites_image_tag_cannot_use_up_our_visitors_limits(http):
    embedded = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"}
    assert (await http.get("/api/v1/rooms/BBBBBB", headers=embedded)).status_code == 403
    link = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    assert (await http.get("/r/BBBBBB", headers=link)).status_code == 200


async def test_an_open_socket_joins_under_a_new_name(client, http, server):
    ann = await client.create_player("Ann")
    async with client.enter(await client.create_room(ann), ann) as seat:
        token = {"Authorization": f"Bearer {ann.token}"}
        await http.patch("/api/v1/me", json={"name": "Anna"}, headers=token)
        await seat.join()
        assert seat.room.players[0].name == "Anna"
