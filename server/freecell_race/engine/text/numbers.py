"""A deal's number, as people write it. `client/rules/deal-numbers.js` reads the same forms."""

import re
import unicodedata

from .pasted import BadText, plain, quoted

_NUMBER = re.compile(
    r"""[\s(]* (?:FREECELL\s*)? (?:(?:DEAL|GAME)\s*)? (?:(?:NUMBER|NO\.?)\s*)? (?::\s*)? (?:\#\s*)?
    \+? ( \d{1,30} | \d{1,3} (?:[,_\ ]\d{3}){1,9} | \d{1,2} (?:,\d\d){1,9} ,\d{3} ) [\s.,)!]*""",
    re.VERBOSE,
)


def read_deal_number(typed: str) -> int:
    """Reads `617`, `#617`, `Deal 617` or `1,000`. It leaves the range to `deal`."""
    if not (match := _NUMBER.fullmatch(plain(typed))):
        raise BadText("bad_deal", f"A deal is a number such as 617, not {quoted(typed)}.")
    return int("".join(str(unicodedata.decimal(mark, "")) for mark in match[1]))
