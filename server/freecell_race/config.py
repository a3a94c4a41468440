"""The operator's choices that a running server consults.

Each field is a flag of `serve` and an environment variable: `site_name` would be `--site-name` and
`FREECELL_RACE_SITE_NAME`. The values are at `services.config`, and for pages at `site.config`.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import click

from .access import read_access_code
from .branding import PRODUCT, read_contact, read_notes, read_site_name
from .clubs.webhooks import read_prefixes
from .race.wording.word_list import WordList
from .sizes import read_size
from .word_file import read_word_file

T = TypeVar("T")

WEBHOOK_PREFIXES = "https://discord.com/api/webhooks/,https://hooks.slack.com/services/"


def option(default: T, explanation: str, /, **details: Any) -> T:
    """Declares a field of `Config`. One that defaults to False is a switch.

    `details` go to `click.option`, as `metavar` or `type=click.IntRange(1)` do. `type` may also be
    a function that reads the text, and raises a `ValueError` to say what it expected.
    """
    return field(default=default, metadata={"help": explanation, **details})


@dataclass(frozen=True, kw_only=True)
class Config:
    """Workers get a pickled copy. Each field needs a row in docs/settings.md."""

    access_code: str | None = option(
        None, "Let in only those who have this code.", metavar="CODE", type=read_access_code
    )
    site_name: str = option(PRODUCT, "The name on pages.", metavar="NAME", type=read_site_name)
    contact: str | None = option(None, "How to reach you.", metavar="TEXT", type=read_contact)
    about: str | None = option(
        None, "Markdown to add to the page About and privacy.", metavar="FILE", type=read_notes
    )
    keep_replays: int | None = option(
        None,
        "Drop replays after this many days. Results stay.",
        metavar="DAYS",
        type=click.IntRange(1, 36_500),
    )
    memory_budget: int | None = option(
        None,
        "Refuse new rooms when Redis nears this much memory, like 2GB.",
        metavar="SIZE",
        type=read_size,
    )
    backup_dir: Path | None = option(
        None,
        "Make backups on a schedule, in this folder.",
        type=click.Path(file_okay=False, path_type=Path),
    )
    backup_every: int = option(
        24, "Hours between backups.", metavar="HOURS", type=click.IntRange(1, 24 * 366)
    )
    backup_keep: int = option(7, "How many backups to keep.", metavar="N", type=click.IntRange(1))
    no_chat: bool = option(False, "Switch off messages and reactions.")
    no_listing: bool = option(False, "List no rooms on the home page.")
    no_quick_match: bool = option(False, "Switch off quick match.")
    refused_words: WordList | None = option(
        None, "Refuse this file's words in names and chat.", metavar="FILE", type=read_word_file
    )
    no_rate_limits: bool = option(False, "For load tests. Other guards stay on.")
    webhook_prefixes: tuple[str, ...] = option(
        (),
        "How the addresses that clubs post their results to may begin, or none.",
        default=WEBHOOK_PREFIXES,
        metavar="LIST",
        type=read_prefixes,
    )
