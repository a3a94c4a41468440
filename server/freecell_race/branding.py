"""Reads what the operator says about the site: its name, a contact, and notes in Markdown."""

from html import escape
from pathlib import Path
from typing import Any

PRODUCT = "FreeCell Race"

LONGEST_SITE_NAME = 40
LONGEST_CONTACT = 200
LONGEST_NOTES = 50_000


def read_site_name(given: str) -> str:
    return _one_line(given, LONGEST_SITE_NAME)


def read_contact(given: str) -> str:
    return _one_line(given, LONGEST_CONTACT)


def read_notes(path: str) -> str:
    """Reads a Markdown file, and returns HTML that a page may show as it is."""
    try:
        text = Path(path).expanduser().read_text("utf-8-sig")
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    if len(text) > LONGEST_NOTES:
        raise ValueError(f"{path} has {len(text):,} characters, and may have {LONGEST_NOTES:,}.")
    return _as_html(text)


def _one_line(given: str, most: int) -> str:
    line = " ".join(given.split())
    if not 0 < len(line) <= most or not line.isprintable():
        raise ValueError(f"Expected 1 to {most} printable characters, not {given!r}.")
    return line


def _as_html(markdown: str) -> str:
    # Imported here, so that a server with no notes does not wait for it.
    from markdown_it import MarkdownIt

    # This preset escapes HTML and refuses links to scripts.
    parser = MarkdownIt("js-default")
    parser.add_render_rule("image", _picture_as_link)
    tokens = parser.parse(markdown)
    for token in tokens:
        token.attrs.pop("style", None)  # A column's alignment, which the page's policy forbids.
        if token.tag == "h1":  # The page has its own.
            token.tag = "h2"
    html: str = parser.renderer.render(tokens, parser.options, {})
    return html


def _picture_as_link(_: Any, tokens: Any, index: int, *__: Any) -> str:
    """Pages load nothing from other sites."""
    address = tokens[index].attrs["src"]
    return f'<a href="{escape(address)}">{escape(tokens[index].content or address)}</a>'
