"""Finds text that has missed translation, or that does not fit."""

from pathlib import Path

from freecell_race.web.site import languages
from freecell_race.web.site.messages import Message

SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 740}}
PSEUDO = {"locale": languages.PSEUDO, **SMALL_PHONE}
"""Keywords for `open_page`."""

_SCRIPT = Path(__file__).with_name("proofreading.js").read_text()
_IN_EVERY_LANGUAGE = ["FreeCell Race", "UTC"]


def said(text, **values):
    """An English sentence as a page that was opened with `PSEUDO` says it."""
    return languages.PseudoLanguage(languages.PSEUDO).find(Message(text)).format(**values)


async def listen(page):
    """Has `proofread` also judge what comes and goes from now on, such as toasts and speech."""
    await page.evaluate(_SCRIPT)


async def all_text(page, names=()):
    """The texts, shown or spoken, with `names` and addresses left out."""
    await listen(page)
    return await page.evaluate(
        "(names) => proofreading.texts(names)", [*_IN_EVERY_LANGUAGE, *names]
    )


async def stray_text(page, names=()):
    """The texts, shown or spoken, that have ASCII words other than `names` and addresses."""
    await listen(page)
    return await page.evaluate(
        "(names) => proofreading.stray(names)", [*_IN_EVERY_LANGUAGE, *names]
    )


async def clipped_text(page, names=()):
    """The texts, other than `names`, that are cut off or spill out. It works in any language."""
    await listen(page)
    return await page.evaluate("(names) => proofreading.clipped(names)", list(names))


async def proofread(page, names=()):
    """Checks a page that was opened with `PSEUDO`. `names` are what users typed, and room codes."""
    faults = {"stray": await stray_text(page, names), "clipped": await clipped_text(page, names)}
    assert not any(faults.values()), faults
