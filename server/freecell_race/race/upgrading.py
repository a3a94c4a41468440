"""What waits while a hub of an older release shares the store."""

from ..phrases import shown_as, t
from .commands import Context
from .refusal import Refusal
from .settings import Settings


def require_upgraded(context: Context, feature: str = "That") -> None:
    """Refuses a feature whose stored state an older hub would drop.

    `feature` begins the sentence: "Playing Klondike".
    """
    if context.upgrading:
        raise upgrade_pending(feature)


def require_storable(settings: Settings, context: Context) -> None:
    """Refuses settings that an older hub would drop."""
    if settings.game.hidden:
        require_upgraded(context, f"Playing {settings.game.title}")
    if settings.ranking != "home":
        require_upgraded(context, "Ranking by progress")
    if settings.knockout:
        require_upgraded(context, "A knockout")
    if settings.teams:
        require_upgraded(context, "Racing in teams")


def upgrade_pending(feature: str = "That") -> Refusal:
    return Refusal(
        "upgrade_pending",
        shown_as(
            f"{feature} has to wait until this server's upgrade has finished. Try again soon.",
            t("That has to wait until this server's upgrade has finished. Try again soon."),
        ),
    )
