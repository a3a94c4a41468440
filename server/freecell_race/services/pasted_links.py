"""Finding a link or an id in what someone pasted."""

import re

SENTENCE_END = ".,;:!?)]}>*\"'\u2019\u201d\u00bb\u2026\u3002\uff01\uff09"
"""Marks that a chat program may take for the end of a link. None of ours ends in one."""


def without_sentence(pasted: str) -> str:
    """Cuts the words and punctuation that came along after a link, or after the id in one."""
    return re.split(r"\s", pasted.strip(), maxsplit=1)[0].rstrip(SENTENCE_END)


def last_part(link: str) -> str:
    """Gives the id that ends a pasted link, or that stands alone."""
    return re.split("[?#]", without_sentence(link))[0].rstrip("/").rpartition("/")[2]
