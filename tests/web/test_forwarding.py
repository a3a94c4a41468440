"""What is believed of a proxy's headers."""

import httpx
import pytest

from freecell_race.services.limits import QR_CODES
from tests.support.server import Server

VISITOR, OTHER = "198.51.100.7", "198.51.100.8"


def ask(http, forwarded_for):
    headers = {"x-forwarded-for": forwarded_for}
    return http.post("/api/v1/qr", json={"text": "x"}, headers=headers).status_code


@pytest.mark.parametrize(
    ("options", "other_gets"),
    [([], 200), (["--trusted-proxies", "none"], 429), (["--trusted-proxies", "10.0.0.0/8"], 429)],
)
def test_only_a_trusted_proxys_visitors_have_limits_of_their_own(tmp_path, options, other_gets):
    with (
        Server("--data-dir", tmp_path, *options) as server,
        httpx.Client(base_url=server.url, timeout=30) as http,
    ):
        assert {ask(http, VISITOR) for _ in range(QR_CODES.most)} == {200}
        assert ask(http, VISITOR) == 429
        # A proxy appends the true address to whatever the visitor claims.
        assert ask(http, f"{OTHER}, {VISITOR}") == 429
        assert ask(http, OTHER) == other_gets


@pytest.mark.parametrize(("site", "remembered"), [("same-origin", True), ("cross-site", False)])
async def test_a_hidden_host_is_taken_only_on_the_browsers_word(http, site, remembered):
    headers = {"sec-fetch-site": site, "referer": "https://party.example/r/BCDFGH"}
    cookie = (await http.get("/healthz", headers=headers)).headers.get("set-cookie", "")
    assert bool(cookie) == remembered

    async def allowed(origin):
        headers = {"origin": origin, "cookie": cookie.partition(";")[0]}
        return (await http.post("/api/v1/qr", json={"text": "x"}, headers=headers)).is_success

    assert await allowed("https://party.example") == remembered
    assert not await allowed("https://elsewhere.example")


@pytest.mark.parametrize("path", ["/", "/api/v1/me", "/nothing"])
async def test_every_response_has_the_security_headers(http, path):
    headers = (await http.get(path, headers={"x-forwarded-proto": "https"})).headers
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == headers["cross-origin-opener-policy"] == "same-origin"
    assert "camera=()" in headers["permissions-policy"]
