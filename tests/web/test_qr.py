from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from freecell_race.web.api.qr import MAX_TEXT_BYTES


async def test_each_text_gets_a_picture_of_its_own_that_is_never_cached(http):
    pictures = set()
    for text in ["https://party.example/r/BCDFGH", "<b>🂡</b>", "x" * MAX_TEXT_BYTES]:
        response = await http.post("/api/v1/qr", json={"text": text})
        assert response.headers["cache-control"] == "no-store"
        kind, _, svg = response.json()["svg"].partition(",")
        assert kind == "data:image/svg+xml"
        assert ElementTree.fromstring(unquote(svg)).get("viewBox")
        pictures.add(svg)
    assert len(pictures) == 3


@pytest.mark.parametrize("body", [{}, {"text": 7}, {"text": ""}, {"text": "é" * MAX_TEXT_BYTES}])
async def test_anything_but_a_short_text_is_refused(http, body):
    response = await http.post("/api/v1/qr", json=body)
    assert response.status_code == 400
    assert response.json()["error"]["message"]
