"""Every page of the browser app."""

from dataclasses import dataclass

PRODUCT = "FreeCell Race"


@dataclass(frozen=True)
class Page:
    path: str
    folder: str
    """Under client/pages/."""
    title: str
    indexed: bool = False
    """Most addresses are keys or name people, and search engines are asked to leave those out."""

    @property
    def full_title(self) -> str:
        return self.title if self.title == PRODUCT else f"{self.title} · {PRODUCT}"


HOME = Page("/", "home", PRODUCT, indexed=True)
PRACTICE = Page("/play", "practice", "Play", indexed=True)
ROOM = Page("/r/{code}", "room", "Join the race")
MISSING = Page("/{path:path}", "missing", "Not found")

PAGES = (
    PRACTICE,
    ROOM,
    Page("/r/{code}/history", "history", "Room history"),
    Page("/w/{key}", "watch", "Watch the race"),
    Page("/w/{key}/screen", "screen", "Big screen"),
    Page("/w/{key}/overlay", "overlay", "Overlay"),
    Page("/races/{id}", "race", "Results and replays"),
    Page("/races/{id}/ghosts", "ghosts", "Race this"),
    Page("/daily", "daily", "Daily deal", indexed=True),
    Page("/leaderboards", "leaderboards", "Leaderboards", indexed=True),
    Page("/how-to-play", "guide", "How to play", indexed=True),
    Page("/players/{id}", "profile", "Player"),
    Page("/me", "account", "Your account"),
    Page("/link", "link", "Link this device"),
)
