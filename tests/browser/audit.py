"""Checks a page with axe, in light and in dark."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

# Colours are measured at rest.
STILL = {"reduced_motion": "reduce"}
"""Keywords for `open_page`. Painting cards in flight is most of what a long game costs a test."""


async def audit(page, once_visible):
    await expect(once_visible).to_be_visible()
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        found = (await Axe().run(page)).response["violations"]
        assert not [
            (scheme, fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
