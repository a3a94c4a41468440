"""Amounts of memory, as an operator writes them."""

import re

_SIZE = re.compile(r"([0-9]{1,15}(?:\.[0-9]+)?)\s*(?:([kmgt])(i?))?b?", re.IGNORECASE)


def read_size(text: str) -> int:
    """Reads bytes from text such as 500MB, 1.5 GB or 512MiB."""
    match = _SIZE.fullmatch(text.strip())
    if match:
        number, prefix, binary = match.groups()
        power = 1 + "kmgt".index(prefix.lower()) if prefix else 0
        if size := int(float(number) * (1024 if binary else 1000) ** power):
            return size
    raise ValueError(f"Expected a size above zero, such as 500MB or 2GiB, not {text[:40]!r}.")
