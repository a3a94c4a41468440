"""The site's name, and what it says that it keeps."""

import gc
import html

import httpx
import pytest

from freecell_race.branding import LONGEST_NOTES, read_notes, read_site_name
from freecell_race.config import Config
from freecell_race.sdk import Client
from freecell_race.services.about import LONGEST_LIMIT_SECONDS, about
from freecell_race.services.limits import Limit
from freecell_race.web import app
from tests.support.private import CODE, CONTACT, NAME, WAY_IN

DAY = 86_400


async def test_the_account_of_what_is_kept_follows_the_settings(client, private):
    usual = await client.about()
    assert (usual.name, usual.contact, usual.notes) == ("FreeCell Race", None, None)
    assert (usual.private, usual.logs_requests) == (False, False)
    assert (usual.keeping.replay, usual.keeping.backup, usual.keeping.address) == (None,) * 3
    assert usual.webhook_hosts == ["discord.com", "hooks.slack.com"]

    async with Client(private.url, access_code=CODE) as admitted:
        own = await admitted.about()
    assert (own.name, own.contact, own.private, own.logs_requests) == (NAME, CONTACT, True, True)
    assert (own.keeping.replay, own.keeping.backup) == (30 * DAY, 3 * DAY)


def test_no_limit_remembers_an_address_for_longer_than_the_page_says():
    assert app  # Importing it has made every limit.
    limits = [each for each in gc.get_objects() if type(each) is Limit]
    by_address = [each.seconds for each in limits if "address" in each.what]
    assert 0 < max(by_address) <= LONGEST_LIMIT_SECONDS


async def test_the_name_is_in_titles_previews_and_the_manifest_as_text(private):
    async with httpx.AsyncClient(base_url=private.url + WAY_IN, timeout=30) as http:
        page = (await http.get("/daily")).text
        assert (await http.get("/manifest.webmanifest")).json()["name"] == NAME
    assert f"<title>Daily deal · {html.escape(NAME)}</title>" in page
    assert f'"og:site_name" content="{html.escape(NAME)}"' in page
    assert "FreeCell Race" not in page
    assert "<b>Tuesday" not in page


@pytest.mark.parametrize("given", ["", " ", "x" * 41, "a\u202eb", "a\x1bb"])
def test_an_unfit_name_is_refused(given):
    with pytest.raises(ValueError, match="Expected 1 to 40"):
        read_site_name(given)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (b"\xef\xbb\xbf# Rules\r\n\r\nBe *kind*.\r\n", "<h2>Rules</h2>\n<p>Be <em>kind</em>.</p>"),
        (b"<img src=x onerror=alert(1)>", "<p>&lt;img src=x onerror=alert(1)&gt;</p>"),
        (b"[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        (b"![a](https://example.com/a.png)", '<p><a href="https://example.com/a.png">a</a></p>'),
    ],
)
def test_markdown_is_shown_and_nothing_in_it_runs_or_loads(tmp_path, written, shown):
    (tmp_path / "about.md").write_bytes(written)
    assert read_notes(str(tmp_path / "about.md")).strip() == shown


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("é".encode("cp1252"), "not UTF-8"),
        (b"x" * (LONGEST_NOTES + 1), "may have"),
        (None, "Cannot"),
    ],
    ids=["encoding", "length", "missing"],
)
def test_a_file_that_cannot_be_shown_is_refused(tmp_path, written, said):
    if written:
        (tmp_path / "about.md").write_bytes(written)
    with pytest.raises(ValueError, match=said):
        read_notes(str(tmp_path / "about.md"))


def test_a_server_with_no_chat_does_not_claim_to_keep_any():
    kept = [about(Config(no_chat=off), logs_requests=False).keeping for off in (False, True)]
    assert [each.chat_lines for each in kept] == [50, None]
