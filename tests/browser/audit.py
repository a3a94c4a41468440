"""Checks a page with axe, in light and in dark."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

# Colours are measured at rest.
STILL = {"reduced_motion": "reduce"}
"""Keywords for `open_page`. Painting cards in flight is most of what a long game costs a test."""

_AXE = Axe().axe_script
_FAULTS = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations
        .filter((fault) => ["serious", "critical"].includes(fault.impact))
        .map((fault) => [fault.id, fault.nodes.map((node) => node.html)]);
}"""
# A scheme changes nothing but colours, so the other rules need to run only once.
_OPTIONS = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


async def audit(page, once_visible):
    await expect(once_visible).to_be_visible()
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"{_AXE};null")
    for scheme, options in _OPTIONS.items():
        await page.emulate_media(color_scheme=scheme)
        faults = await page.evaluate(_FAULTS, options)
        assert not faults, (scheme, faults)
