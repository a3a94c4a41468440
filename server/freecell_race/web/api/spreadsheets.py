"""Tables as files for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from starlette.responses import Response

from ..exchange import as_file


def csv_file(name: str, rows: Iterable[Iterable[object]]) -> Response:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark, Excel reads UTF-8 as its local code page.
    response = Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv")
    return as_file(response, f"{name}.csv")


def as_text(name: str) -> str:
    """Quotes a name so that a spreadsheet keeps it as text.

    A spreadsheet would run "=1+1" as a formula, and turn "007" or "1/2" into a number.
    """
    harmless = name[0].isalpha() and name.upper() not in ("TRUE", "FALSE")
    # Where the list separator is a semicolon, one in a name would start a cell of its own.
    return (name if harmless else f"'{name}").replace(";", ";'")
