"""What a club tells its chat. It names players by id, so that a deleted one is not posted."""

from typing import Literal, TypeAlias

from msgspec import Struct

Topic: TypeAlias = Literal[
    "hello", "doors", "race", "series", "live", "evening", "season", "champion"
]


class Row(Struct, omit_defaults=True):
    player: str
    place: int | None = None
    points: int | None = None
    time_ms: int | None = None
    late: bool = False
    bot_name: str | None = None


class News(Struct, tag="club_news"):
    """The job of posting something to a club's webhook, if it has one."""

    club: str
    topic: Topic
    rows: list[Row] = []
    season: str = ""
    """Its name."""
