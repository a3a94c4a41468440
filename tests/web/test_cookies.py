"""Two servers on one host, which a browser sends the same cookies."""

from tests.support.raw import RawSocket


async def name_at(http, server):
    player = (await http.get(f"{server.url}/api/v1/me")).json()["player"]
    return player and player["name"]


async def test_each_server_keeps_its_own_player(http, ann, server, own_server):
    other = f"{own_server.url}/api/v1"
    assert dict(http.cookies) == {"freecell_race": ann["token"]}
    await http.post(f"{other}/players", json={"name": "Bob"})
    assert (await name_at(http, server), await name_at(http, own_server)) == ("Ann", "Bob")

    code = (await http.post(f"{other}/rooms")).json()["code"]
    both = {"Cookie": "; ".join(f"{name}={token}" for name, token in http.cookies.items())}
    async with RawSocket(own_server, code, additional_headers=both) as tab:
        await tab.ask("join")
        assert [player["name"] for player in tab.snapshot["room"]["players"]] == ["Bob"]

    key = (await http.post(f"{other}/me/recovery-key")).json()["key"]
    await http.post(f"{other}/me/sign-out")
    assert dict(http.cookies) == {"freecell_race": ann["token"]}
    for _ in range(2):
        await http.post(f"{other}/sign-in", json={"key": key})
    assert len(http.cookies) == 2

    await http.delete("/api/v1/me")
    assert len(http.cookies) == 1
    assert (await name_at(http, server), await name_at(http, own_server)) == (None, "Bob")


async def test_a_browser_full_of_stale_cookies_can_still_get_a_player(http, server):
    for name in "freecell_race", *(f"freecell_race_{n}" for n in range(2, 13)):
        http.cookies.set(name, "stale", domain="127.0.0.1")
    await http.post("/api/v1/players", json={"name": "Ann"})
    assert await name_at(http, server) == "Ann"


async def test_another_sites_page_cannot_send_a_second_servers_cookie_either(http, ann):
    headers = {"origin": "https://elsewhere.example", "authorization": f"Bearer {ann['token']}"}
    headers["cookie"] = f"freecell_race_2={ann['token']}"
    assert (await http.post("/api/v1/rooms", headers=headers)).status_code == 403


async def test_a_cookie_that_was_signed_out_elsewhere_says_so_and_is_replaced(http):
    http.cookies.set("freecell_race", "another-servers", domain="127.0.0.1")
    await http.post("/api/v1/players", json={"name": "Ann"})
    key = (await http.post("/api/v1/me/recovery-key")).json()["key"]
    phone = (await http.post("/api/v1/sign-in", json={"key": key, "cookie": False})).json()
    bearer = {"authorization": f"Bearer {phone['token']}"}
    await http.post("/api/v1/me/sign-out-elsewhere", headers=bearer)
    assert (await http.get("/api/v1/me")).json()["signed_out"]

    bob = (await http.post("/api/v1/players", json={"name": "Bob"})).json()
    assert dict(http.cookies) == {
        "freecell_race": "another-servers",
        "freecell_race_2": bob["token"],
    }
