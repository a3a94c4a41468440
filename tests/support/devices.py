"""A player's other devices, through an HTTP client whose base is the API."""


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


async def another_device(http, token):
    link = (await http.post("me/link", headers=bearing(token))).json()
    signed_in = await http.post("sign-in", json={"secret": link["secret"], "cookie": False})
    return signed_in.json()["token"]


async def sign_out_elsewhere(http, token):
    await http.post("me/sign-out-elsewhere", headers=bearing(await another_device(http, token)))
