"""Tells what this server keeps, from its settings and from the constants that do the keeping."""

from urllib.parse import urlsplit

from ..config import Config
from ..durations import DAY_MS
from ..protocol.about import About, Keeping
from ..protocol.chat_history import KEPT_BY_ROOM
from ..store.challenges import KEEP_AFTER_CLOSING_MS
from ..store.operator_log import KEPT_ENTRIES
from ..store.players import TOKEN_LIFE_SECONDS
from ..store.rooms import KEEP_PLAYED_MS, KEEP_UNPLAYED_MS
from . import reports
from .expiry import KEEP_GUESTS_MS

_HOUR = 3600

LONGEST_LIMIT_SECONDS = _HOUR
"""A test holds every rate limit's window to this."""


def about(config: Config, *, logs_requests: bool) -> About:
    keeping = Keeping(
        sign_in=TOKEN_LIFE_SECONDS,
        guest=KEEP_GUESTS_MS // 1000,
        unplayed_room=KEEP_UNPLAYED_MS // 1000,
        played_room=KEEP_PLAYED_MS // 1000,
        chat_lines=None if config.no_chat else KEPT_BY_ROOM.typed,
        replay=config.keep_replays and config.keep_replays * DAY_MS // 1000,
        unplayed_challenge=KEEP_AFTER_CLOSING_MS // 1000,
        report=reports.KEEP_DAYS * DAY_MS // 1000,
        operator_actions=KEPT_ENTRIES,
        address=None if config.no_rate_limits else LONGEST_LIMIT_SECONDS,
        backup=config.backup_keep * config.backup_every * _HOUR if config.backup_dir else None,
    )
    return About(
        name=config.site_name,
        contact=config.contact,
        notes=config.about,
        private=config.access_code is not None,
        keeping=keeping,
        logs_requests=logs_requests,
        webhook_hosts=sorted({urlsplit(each).hostname or "" for each in config.webhook_prefixes}),
    )
