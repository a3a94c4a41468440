import re

import httpx
import pytest

from freecell_race.web.site.sitemap import PAGES


@pytest.mark.parametrize("path", ["/", "/?deal=617", "/r/ABCDEF", "/r/ABCDEF/", "/leaderboards"])
async def test_a_page_names_files_that_exist_and_can_be_cached_for_good(http, path):
    page = await http.get(path)
    assert "default-src 'self'" in page.headers["content-security-policy"]
    base = page.url.join(re.search(r'<base href="([^"]+)"', page.text)[1])
    assert base == httpx.URL(str(http.base_url)).join("/")
    files = set(re.findall(r'"(static/[^"]+)"', page.text))
    assert any(file.endswith("page.en.js") for file in files)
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
    assert f'/pages/{page.folder}/page.en.js"></script>' in response.text
    assert response.url.join(re.search(r'<base href="([^"]+)"', response.text)[1]).path == "/"


async def test_a_script_of_another_version_is_refused_and_the_refusal_is_not_cached(http):
    script = re.search(r'src="(static/[^"]+)"', (await http.get("/")).text)[1]
    response = await http.get(re.sub(r"static/\w+", "/static/0123456789", script))
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


async def test_a_hub_serves_the_files_that_another_hubs_page_named(http, second_server):
    page = await http.get("/how-to-play", headers={"accept-language": "fr"})
    for file in re.findall(r'"(static/[^"]+)"', page.text):
        response = await http.get(f"{second_server.url}/{file}")
        assert "immutable" in response.headers["cache-control"], file
