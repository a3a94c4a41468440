"""The accessibility check that other tests rely on does find faults."""

import pytest

from tests.browser.audit import audit

PAGE = '<html lang="en"><title>Test</title><main><h1>Test</h1>{}</main>'
FAINT_IN_THE_DARK = "<style>@media (prefers-color-scheme: dark) { h1 { color: #eee } }</style>"


async def test_it_finds_a_fault_of_markup_and_one_that_shows_only_in_the_dark(open_page):
    page = await open_page()
    for flaw, rule in ("<button></button>", "button-name"), (FAINT_IN_THE_DARK, "color-contrast"):
        await page.set_content(PAGE.format(flaw))
        with pytest.raises(AssertionError, match=rule):
            await audit(page, page.get_by_role("heading"))
