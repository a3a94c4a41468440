"""What Redis may keep, as docs/storage.md states it."""

import re

LASTING = re.compile(
    r"""freecell:(
        format | packed | guests | reports | operator:log | timezone | daily-deals | backups:last
      | (player|clubs|named-in|streak-rooms|secret):\w+
      | \{p\d+\}:((race|replay|challenge):\w+|replay-ages|lent-replays)
      | \{results\}:(ledger|recorded|raced:\w+|ghosted:\w+)
      | \{results\}:(editions|books:\d+:(board:.+:all|board:daily:.+|(?!board:).+))
      | access-secret | renamings | \{p\d+\}:(deadlines|unrecorded|pulse|jobs|jobs:work)
    )""",
    re.VERBOSE,
)


def kept_without_reason(store):
    """The keys that have no expiry and are of no lasting kind."""
    keys = [key.decode() for key in store.scan_iter(count=1000)]
    return [key for key in keys if not LASTING.fullmatch(key) and store.pttl(key) == -1]
