"""Every page of the browser app."""

from dataclasses import dataclass

from ...phrases import t

_PITCH = t("Everyone gets the same deal, and the first to bring every card home wins.")
_INVITATION = t(
    "Type a name and take a seat. Everyone gets the same deal, and the first to bring every card "
    "home wins."
)
_ANY_TIME = t("Everyone plays the same secret deals, whenever it suits them.")
_WATCHING = t("Follow every board live, move by move.")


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
    translated: bool = True

    @property
    def entry(self) -> str:
        return f"pages/{self.folder}/page.js"


HOME = Page("/", "home", None, indexed=True)
PRACTICE = Page(
    "/play", "practice", t("Play"), t("Play solitaire on your own, on any deal."), indexed=True
)
ROOM = Page("/r/{code}", "room", t("Join the race"), _INVITATION)
RACE = Page("/races/{id}", "race", t("Results and replays"), t("See who won, and how."))
GHOSTS = Page(
    "/races/{id}/ghosts", "ghosts", t("Race this"), t("Play the deal against the recorded runs.")
)
CHALLENGE = Page("/c/{id}", "challenge", t("Challenge"), _ANY_TIME)
CLUB = Page("/r/{code}/club", "club", t("Club"), t("The next evening, the season and the members."))
GUIDE = Page("/how-to-play", "guide", t("How to play"), indexed=True)
OFFLINE = Page("/offline", "offline", t("The server is out of reach"))
MISSING = Page("/{path:path}", "missing", t("Not found"))

PAGES = (
    PRACTICE,
    ROOM,
    CLUB,
    Page("/r/{code}/history", "history", t("Room history"), t("This room's races and its table.")),
    Page("/w/{key}", "watch", t("Watch the race"), _WATCHING),
    Page("/w/{key}/screen", "screen", t("Big screen"), _WATCHING),
    Page("/w/{key}/overlay", "overlay", t("Overlay"), _WATCHING),
    RACE,
    GHOSTS,
    CHALLENGE,
    Page("/challenge", "new-challenge", t("Challenge friends"), _ANY_TIME, indexed=True),
    Page(
        "/daily",
        "daily",
        t("Daily deal"),
        t("One deal a day, the same for everyone."),
        indexed=True,
    ),
    Page("/leaderboards", "leaderboards", t("Leaderboards"), indexed=True),
    GUIDE,
    Page("/players/{id}", "profile", t("Player")),
    Page("/about", "about", t("About and privacy"), indexed=True),
    Page("/me", "account", t("Your account")),
    Page("/link", "link", t("Link this device")),
    Page("/operator", "operator", "Operator", translated=False),
    OFFLINE,
)

KEPT_OFFLINE = (HOME, PRACTICE, GUIDE, OFFLINE)
"""The service worker keeps these. Only they install it, so that an invitation stays light."""
