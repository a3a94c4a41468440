"""A private server's access code, and the addresses that carry it. See docs/private-server.md."""

import re
import secrets
import unicodedata

SHORTEST_CODE, LONGEST_CODE = 8, 64

ENTRANCE = re.compile(r"/access/([^/]+)")
"""Any path may begin with this. It is a path so that a program can have it in its base address."""


def read_access_code(given: str) -> str:
    """Checks the operator's code, and returns it as links show it."""
    code = "-".join(given.lower().replace("-", " ").split())
    if not re.fullmatch(r"[a-z0-9-]*", code):
        raise ValueError("Expected only the letters a to z, digits, spaces and hyphens.")
    if not SHORTEST_CODE <= (length := len(plain(code))) <= LONGEST_CODE:
        raise ValueError(
            f"Expected {SHORTEST_CODE} to {LONGEST_CODE} letters and digits, not {length}."
        )
    return code


def plain(typed: str) -> str:
    """Drops what makes no difference to a code: case, width, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).casefold()))


def is_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(plain(typed).encode(), plain(code).encode())


def entrance(code: str | None) -> str:
    """Returns what goes between the site's root and a page, in a link that must let someone in."""
    return f"access/{code}/" if code else ""
