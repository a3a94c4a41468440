import pickle
import re

import httpx
import pytest

from freecell_race.engine import IllegalMove
from freecell_race.phrases import tn
from freecell_race.race.refusal import Refusal
from freecell_race.web.site.languages import Languages
from freecell_race.web.site.messages import Message
from tests.support.head import meta


def language_of(page):
    return re.search(r'<html lang="([^"]+)"', page.text)[1]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("en-US,ja;q=0.9", "en"),
        ("nl, fr;q=0.3, PT-br;q=0.7", "pt"),
        ("es;q=0, nl", "en"),
        ("el", "en"),
        ("*;q=nonsense,,;", "en"),
    ],
)
async def test_a_page_is_in_the_best_language_that_the_browser_asks_for(http, asked, given):
    page = await http.get("/daily", headers={"accept-language": asked})
    assert language_of(page) == given
    assert f"/page.{given}.js" in page.text
    assert {"accept-language", "cookie"} <= set(page.headers["vary"].split(", "))


def test_a_chosen_language_outranks_the_browsers(server):
    with httpx.Client(base_url=server.url, headers={"accept-language": "de"}) as http:
        assert http.post("/language?code=ja").status_code == 204
        assert http.post("/language?code=xx").json()["error"]["code"] == "no_such_language"
        assert language_of(http.get("/r/BCDFGH")) == "ja"


def test_a_links_preview_is_translated(server):
    found = meta(server, "/r/BCDFGH", **{"accept-language": "es"})
    assert found["og:title"] == "Únete a la carrera · FreeCell Race"
    assert found["og:description"].startswith("Escribe un nombre")


def test_a_language_is_one_file_whatever_its_plurals(tmp_path):
    (tmp_path / "pl.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "{n} card"\nmsgid_plural "{n} cards"\n'
        'msgstr[0] "karta"\nmsgstr[1] "karty"\nmsgstr[2] "kart"\n\n'
        '#, fuzzy\nmsgid "Guessed"\nmsgstr "Zgadywane"\n\nmsgid "Blank"\nmsgstr ""\n'
    )
    asked = [Message("{n} card", "{n} cards"), Message("Guessed"), Message("Blank")]
    assert Languages(tmp_path).named("pl").entries(asked) == {
        "{n} card": {"one": "karta", "few": "karty", "many": "kart", "other": "kart"}
    }


async def test_a_refusal_keeps_its_english_and_gains_a_key_over_http_and_a_socket(http, client):
    error = (await http.get("/api/v1/rooms/BBBBBB")).json()["error"]
    assert (
        error["key"] == error["message"] == "There is no room with that code. It may have expired."
    )

    ann, bo = await client.create_player("Ann"), await client.create_player("Bo")
    code = await client.create_room(ann, seats=1)
    async with client.enter(code, ann) as seated, client.enter(code, bo) as late:
        await seated.join()
        with pytest.raises(Refusal, match=r"this room has 1\.") as refused:
            await late.join()
    assert refused.value.key == "Every seat is taken: this room has {seats}."
    assert refused.value.params == {"seats": 1}


def test_a_game_error_keeps_its_key_on_the_way_from_a_solvers_process():
    error = pickle.loads(pickle.dumps(IllegalMove("x", tn("{n} card", "{n} cards", 5))))
    assert (error.message, error.key, error.params) == ("5 cards", "{n} card", {"n": 5})
