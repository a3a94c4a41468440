"""What differs between the kinds of room. Code asks a room's `mode`, and never tests its `kind`."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .visibility import Insight

Kind: TypeAlias = Literal[
    "friends", "quick", "ghosts", "daily", "solo", "streak", "challenge", "evening"
]
"""Friends have a host. Quick match has none. A room of ghosts runs an old race again.
The daily deal, a timed run, a solo streak and an attempt at a challenge have one seat, their
owner's. A club's evening has a room to itself, with no host."""

Ability: TypeAlias = Literal[
    "invite",
    "configure",
    "moderate",
    "rematch",
    "find_rivals",
    "see_history",
    "share_race",
    "extend_streak",
]
"""Something that a room offers its viewer, whatever its phase."""


@dataclass(frozen=True)
class Mode:
    company: Literal["invited", "strangers", "members", "nobody"]
    """Who else may sit down. The invited start when ready, strangers as soon as there are two,
    a club's members by the clock, and someone alone by taking their seat."""
    configurable: bool = False
    for_streak: bool = False
    """Each race lengthens or ends its owner's solo streak."""
    lasting: bool = False
    """People come back to it: it is kept for months, with a history, and listed among theirs."""
    one_attempt: bool = False
    """It has no rematch, and others have yet to play its deals."""

    @property
    def hosted(self) -> bool:
        return self.company in ("invited", "nobody")

    @property
    def gathers_strangers(self) -> bool:
        return self.company == "strangers"

    @property
    def starts_by_the_clock(self) -> bool:
        return self.company == "members"

    @property
    def solitary(self) -> bool:
        return self.company == "nobody"

    def abilities(self, insight: Insight) -> list[Ability]:
        has_code = insight != "link"
        offered: dict[Ability, bool] = {
            "invite": has_code and self.company == "invited",
            "configure": insight == "host" and self.configurable,
            "moderate": insight in ("host", "moderator") and not self.solitary,
            "rematch": has_code and not self.one_attempt,
            "find_rivals": self.gathers_strangers,
            "see_history": has_code and self.lasting,
            "share_race": not self.one_attempt,
            "extend_streak": has_code and self.for_streak,
        }
        return [ability for ability, has in offered.items() if has]


MODES: dict[Kind, Mode] = {
    "friends": Mode("invited", configurable=True, lasting=True),
    "quick": Mode("strangers"),
    "ghosts": Mode("invited"),
    "daily": Mode("nobody", one_attempt=True),
    "solo": Mode("nobody"),
    "streak": Mode("nobody", for_streak=True),
    "challenge": Mode("nobody", one_attempt=True),
    "evening": Mode("members", one_attempt=True),
}
