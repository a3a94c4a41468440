"""The client as a whole."""

import asyncio
import gzip
import re
from itertools import product

from playwright.async_api import expect

from freecell_race import bundled
from freecell_race.web.site import access_form
from freecell_race.web.site.assets import Assets, minify_styles
from freecell_race.web.site.javascript import minify
from freecell_race.web.site.sitemap import HOME, MISSING, PAGES

MOST_BYTES = 150_000
SHELL_AND_HEADERS = 8_000

SELECTORS = """(styles) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const within = (rule) => [rule.selectorText ?? [], ...[...(rule.cssRules ?? [])].map(within)];
    return within(sheet).flat(Infinity);
}"""


def test_every_page_with_all_its_chunks_is_under_150_kb_in_every_language():
    assets = Assets(bundled.CLIENT)
    for page, language in product((HOME, *PAGES), assets.languages.offered):
        files = [assets.styles(page.entry), *assets.scripts(page.entry, language)]
        size = sum(len(gzip.compress(file.body)) for file in files)
        assert size + SHELL_AND_HEADERS < MOST_BYTES, (page.path, language.code)


async def test_minifying_changes_no_selector(open_page):
    files = Assets(bundled.CLIENT).files
    styles = b"".join(body for path, body in files.items() if path.endswith(".css"))
    page = await open_page()
    written = await page.evaluate(SELECTORS, styles.decode())
    assert len(written) > 100
    assert await page.evaluate(SELECTORS, minify_styles(styles).decode()) == written


async def test_a_page_is_not_blank_before_its_modules_come_or_without_javascript(open_page):
    page, held = await open_page(), asyncio.Queue()
    await page.route("**/page.en.js", lambda route: held.put_nowait(route))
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
    assets, used = Assets(bundled.CLIENT), {"boot.js", "service-worker.js", *access_form.STYLES}
    for page in (HOME, *PAGES, MISSING):
        own = f"pages/{page.folder}/"
        modules = assets.modules(f"{own}page.js")
        assert all(each.startswith(own) for each in modules if each.startswith("pages/")), own
        used.update(modules, (f"{each.removesuffix('.js')}.css" for each in modules))
    unused = [path for path in assets.files if path.endswith((".js", ".css")) and path not in used]
    types_only = [path for path in unused if minify(assets.files[path].decode()) == "export{};"]
    assert [path for path in unused if not path.startswith("styles/")] == types_only


def test_no_style_gives_text_decoration_several_values():
    """WebKit drops such a declaration, and with it the underline."""
    sheets = list(bundled.CLIENT.rglob("*.css"))
    assert sheets
    assert [each for each in sheets if re.search(r"text-decoration: \S+ ", each.read_text())] == []
