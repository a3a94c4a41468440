"""Who may see what. Every route and message that shows a room or a race asks `may_see`.

Everyone has the same deal, so a rival's board is the answer sheet, and a deal's number gives
every card away.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from .room import Room

Insight: TypeAlias = Literal["link", "code", "moderator", "host"]
"""How much of a room someone may know: one who came by the watch-only link never gets its code."""


class Viewer(NamedTuple):
    player: str | None = None
    """None for someone who has given no name."""
    by_link: bool = False
    """They came by a watch-only link, which shows the same whoever opens it."""


ANYONE = Viewer()

SECRET_COUNTS = ("daily", "challenge")
"""The races that count so are on deals that others may have yet to play."""


@dataclass(frozen=True)
class EndedRace:
    """A race that is over, or all the ended attempts at one secret deal."""

    played_by: Container[str] = ()
    """Those whose own attempt at its deal has ended."""
    opens_at: int | None = None
    """When a secret deal is due to become public. None if it was never a secret."""


class Sight(NamedTuple):
    """What one viewer may see. Viewers with equal sights can be sent the same bytes."""

    admitted: bool = False
    """They may look at all. This includes the cards that are face up when a race starts."""
    insight: Insight = "link"
    boards: bool = False
    """Every racer's moves, and so the faces of the cards that those moves turned up."""
    deal: bool = False
    """The deal's number, and so the face of every card."""
    ghosts: bool = False
    """They may open a room of its ghosts, which shows the cards to whoever is invited."""
    withheld: bool = False
    """Not even the opening, until a head start is over."""


NOTHING = Sight()


def may_see(
    viewer: Viewer, subject: "Room | EndedRace", now: int, *, overrun: bool = False
) -> Sight:
    """Says what a viewer may see of a room or an ended race.

    `overrun` means that an attempt at the subject's secret deal is still running after the deal
    was due to open, as one does when an outage has added to its time.
    """
    player = None if viewer.by_link else viewer.player
    secret = subject.opens_at is not None and (now < subject.opens_at or overrun)
    if isinstance(subject, EndedRace):
        if secret and (player is None or player not in subject.played_by):
            return NOTHING
        return Sight(admitted=True, boards=True, deal=True, ghosts=not secret)
    if secret and not subject.shares_secret_with(player):
        return NOTHING
    return Sight(
        admitted=True,
        insight=_insight(subject, viewer),
        boards=_shows_boards(subject, player),
        deal=subject.phase == "results" or _deal_was_chosen(subject),
        withheld=_withholds_opening(subject, player),
    )


def may_see_listed(counts: str) -> Sight:
    """Says what a list of someone's races may show of one. There a secret deal never opens."""
    return may_see(ANYONE, EndedRace(opens_at=1 if counts in SECRET_COUNTS else None), now=0)


def _insight(room: "Room", viewer: Viewer) -> Insight:
    if viewer.by_link:
        return "link"
    if room.is_host(viewer.player):
        return "host"
    return "moderator" if room.is_moderator(viewer.player) else "code"


def _shows_boards(room: "Room", player: str | None) -> bool:
    race = room.started_race
    if race is None or _withholds_opening(room, player):
        return False
    if room.phase == "results":
        return True
    racer = race.racer(player)
    if race.settings.boards == "sealed":
        return racer is not None and racer.finish_time is not None
    return racer is None or racer.ending is not None


def _withholds_opening(room: "Room", player: str | None) -> bool:
    """Keeps a racer who is held back from planning, even by watching in a second window."""
    race = room.race
    if race is None or room.phase != "racing" or not race.handicaps:
        return False
    if racer := race.racer(player):
        return racer.held
    return any(each.held for each in race.people)


def _deal_was_chosen(room: "Room") -> bool:
    settings = room.race.settings if room.race else room.settings
    return settings.deal is not None
