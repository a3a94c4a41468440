"""The client as a whole."""

import asyncio
import re

import httpx
from playwright.async_api import expect

from freecell_race import bundled
from freecell_race.web.assets import Assets
from freecell_race.web.sitemap import HOME, MISSING, PAGES

MOST_BYTES = 150_000


async def test_every_page_with_all_its_files_and_headers_is_under_150_kb(server):
    sizes = {}

    async def fetch(path):
        response = await http.get(path)
        head = sum(len(name + b": " + value + b"\r\n") for name, value in response.headers.raw)
        sizes[path] = head + response.num_bytes_downloaded
        return response.text

    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
        for page in (HOME, *PAGES):
            path = re.sub(r"\{\w+\}", "x", page.path)
            files = set(re.findall(r'"(static/[^"]+)"', await fetch(path)))
            for file in files - sizes.keys():
                await fetch(file)
            assert sum(sizes[each] for each in (path, *files)) < MOST_BYTES, path


async def test_a_page_is_not_blank_before_its_modules_come_or_without_javascript(open_page):
    page, held = await open_page(), asyncio.Queue()
    await page.route("**/page.js", lambda route: held.put_nowait(route))
    await page.goto("/nothing", wait_until="commit")
    loading = page.get_by_role("status", name="Loading")
    await expect(loading).to_be_visible()
    await (await held.get()).continue_()
    await expect(page.get_by_role("main")).to_be_visible()
    await expect(loading).to_be_hidden()

    page = await open_page("/nothing", java_script_enabled=False)
    await expect(page.locator("main")).to_be_visible()
    await expect(page.locator(".opening")).to_have_css("display", "none")


def test_no_page_loads_a_module_of_another_and_none_is_left_unused():
    assets, used = Assets(bundled.CLIENT), set()
    for page in (HOME, *PAGES, MISSING):
        own = f"pages/{page.folder}/"
        modules = assets.modules(f"{own}page.js")
        assert all(each.startswith(own) for each in modules if each.startswith("pages/")), own
        used.update(modules, (f"{each.removesuffix('.js')}.css" for each in modules))
    unused = [path for path in assets.files if path.endswith((".js", ".css")) and path not in used]
    types_only = [path for path in unused if assets.files[path].strip() == b"export {};"]
    assert [path for path in unused if not path.startswith("styles/")] == types_only
