"""Every page of the browser app."""

from dataclasses import dataclass

PRODUCT = "FreeCell Race"

_PITCH = "Everyone gets the same deal, and the first to bring all 52 cards home wins."
_WATCHING = "Follow every board live, move by move."


@dataclass(frozen=True)
class Page:
    path: str
    folder: str
    """Under client/pages/."""
    title: str | None
    description: str = _PITCH
    """What a chat app shows under a link."""
    indexed: bool = False
    """Most addresses are keys or name people, and search engines are asked to leave those out."""


HOME = Page("/", "home", None, indexed=True)
PRACTICE = Page("/play", "practice", "Play", "Play any FreeCell deal by number.", indexed=True)
ROOM = Page("/r/{code}", "room", "Join the race", f"Type a name and take a seat. {_PITCH}")
MISSING = Page("/{path:path}", "missing", "Not found")

PAGES = (
    PRACTICE,
    ROOM,
    Page("/r/{code}/history", "history", "Room history", "This room's races and its table."),
    Page("/w/{key}", "watch", "Watch the race", _WATCHING),
    Page("/w/{key}/screen", "screen", "Big screen", _WATCHING),
    Page("/w/{key}/overlay", "overlay", "Overlay", _WATCHING),
    Page("/races/{id}", "race", "Results and replays", "See who won, and how."),
    Page("/races/{id}/ghosts", "ghosts", "Race this", "Play the deal against the recorded runs."),
    Page("/daily", "daily", "Daily deal", "One deal a day, the same for everyone.", indexed=True),
    Page("/leaderboards", "leaderboards", "Leaderboards", indexed=True),
    Page("/how-to-play", "guide", "How to play", indexed=True),
    Page("/players/{id}", "profile", "Player"),
    Page("/me", "account", "Your account"),
    Page("/link", "link", "Link this device"),
)
