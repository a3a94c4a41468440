import re

import httpx
import pytest

from freecell_race.web.assets import Assets
from freecell_race.web.sitemap import PAGES


@pytest.mark.parametrize("path", ["/", "/?deal=617", "/r/ABCDEF", "/r/ABCDEF/", "/leaderboards"])
async def test_a_page_names_files_that_exist_and_can_be_cached_for_good(http, path):
    page = await http.get(path)
    assert "default-src 'self'" in page.headers["content-security-policy"]
    base = page.url.join(re.search(r'<base href="([^"]+)"', page.text)[1])
    assert base == httpx.URL(str(http.base_url)).join("/")
    files = set(re.findall(r'"(static/[^"]+)"', page.text))
    assert any(file.endswith("page.js") for file in files)
    for file in files:
        response = await http.get(base.join(file))
        assert "immutable" in response.headers["cache-control"], file


@pytest.mark.parametrize("path", ["/nothing", "/static/x/..%2fpyproject.toml"])
async def test_anything_else_is_not_found(http, path):
    assert (await http.get(path)).status_code == 404


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.path)
async def test_each_route_loads_its_own_page_from_the_root(http, page):
    response = await http.get(re.sub(r"\{\w+\}", "x", page.path))
    assert response.status_code == 200
    assert f'/pages/{page.folder}/page.js"></script>' in response.text
    assert response.url.join(re.search(r'<base href="([^"]+)"', response.text)[1]).path == "/"


def test_modules_are_sent_without_whole_line_comments_and_keep_their_line_numbers(tmp_path):
    kept = ['const url = "a://b"; // why', "/** @type {X} */ (thing).go();", "/* a */ b(); /* c */"]
    (tmp_path / "a.js").write_text("\n".join(["// gone", "  /**", "   * gone", "   */", *kept]))
    assert Assets(tmp_path).files["a.js"].decode().split("\n") == ["", "", "", "", *kept]
