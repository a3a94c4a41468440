"""Reads the pages behind a watch-only link."""

MARKUP = "<i>Cy</i>"
"""A name that must be shown as it is written."""
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}


def watch_path(host, view=""):
    return f"/w/{host.room.hosting.watch_key}{view}"


def rungs(page, title):
    """The lines of the list with this title."""
    return page.get_by_role("list", name=title).get_by_role("listitem")


async def scrolls(page):
    root = page.locator("html")
    return await root.evaluate("e => e.scrollWidth > innerWidth || e.scrollHeight > innerHeight")
