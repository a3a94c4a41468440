import pytest
from playwright.async_api import async_playwright, expect

from tests.support.chromium import find_chromium

PATIENCE_MS = 30_000

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-audio-output"]
        )
        yield launched
        await launched.close()


@pytest.fixture
async def open_page(browser, server):
    """Opens a path in a new browser profile: `await open_page("/play", phone=True)`.

    Other keywords go to Playwright's `new_context`. With no path the page stays blank, for a test
    that must prepare it first. An uncaught error or a breach of the CSP in any tab fails the test.
    """
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    async def open_page(path=None, *, phone=False, **options):
        options = {"base_url": server.url, **(PHONE if phone else DESKTOP), **options}
        # A service worker would fetch four pages in every test, and hide requests from `route`.
        context = await browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        context.on("console", note_breach)
        page = await context.new_page()
        if path is not None:
            await page.goto(path)
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert not errors
