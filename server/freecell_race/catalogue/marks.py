"""The files in `seeds/`: one mark for each deal from 1 upwards. seeds/README.md has the format."""

import re
from pathlib import Path
from string import ascii_letters

from ..engine import Rules

HEADER = "FreeCell Race catalogue, format 1"

LOST, UNSETTLED = ".", "?"
EFFORTS = ascii_letters
"""The marks of winnable deals, from the easiest."""

_BODY = re.compile(r"(?:[a-zA-Z?]|(?:[1-9][0-9]{0,6})?\.)*")


class BadCatalogue(ValueError):
    """A file in the catalogue's folder that is not in this format."""


def path_of(rules: Rules, folder: Path) -> Path:
    return folder / f"{rules.variant.name}-{rules.cells}.txt"


def read_marks(path: Path) -> str:
    """One character for each deal. A missing file covers none."""
    if not path.exists():
        return ""
    header, _, rest = path.read_text("ascii", errors="replace").partition("\n")
    body = "".join(rest.split())
    if header != HEADER or not _BODY.fullmatch(body):
        raise BadCatalogue(f'{path} should hold the line "{HEADER}" and then marks.')
    return re.sub(r"(\d+)\.", lambda run: LOST * int(run[1]), body)


def write_marks(path: Path, marks: str) -> None:
    """Replace the file in one step, so that neither a reader nor a crash finds half of it."""
    body = re.sub(r"\.{3,}", lambda run: f"{len(run[0])}{LOST}", marks)
    draft = path.with_suffix(".part")
    draft.write_text("\n".join([HEADER, *re.findall(r".{0,99}\D", body), ""]), "ascii")
    draft.replace(path)
