"""Carrying a change in some players' skills through the races that came after it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .earnings import Posted, RatingChange, new_skills
from .entries import Raced
from .ratings import Skill


class NeedsRebuild(Exception):
    """A correction reaches too far, or needs what the books did not keep."""


@dataclass(frozen=True)
class Chapter:
    """A race in the ledger, with its number there and what it counted for."""

    number: int
    race: Raced
    posted: Posted

    def skills_before(self) -> dict[str, Skill]:
        if self.posted.skills is None:
            raise NeedsRebuild
        players = (each.player for each in self.race.placings)
        return dict(zip(players, self.posted.skills, strict=True))

    def rated(self) -> Iterator[tuple[str, RatingChange]]:
        return ((each.player, each.rating) for each in self.posted.players if each.rating)


@dataclass
class Rerating:
    skills: dict[tuple[str, str], Skill] = field(default_factory=dict)
    """Those that differ from what the books had at this point, by player and game."""
    chapters: list[Chapter] = field(default_factory=list)
    """The races that were rated again."""

    def take(self, chapter: Chapter) -> None:
        """Rates the next race again, in place, if anyone in it comes with another skill."""
        race, game = chapter.race, chapter.race.game.id
        people = chapter.posted.players  # Without the banned and deleted, who count as newcomers.
        changed = [each.player for each in people if (each.player, game) in self.skills]
        if race.counts != "all" or not changed:
            return
        before = chapter.skills_before() | {each: self.skills[each, game] for each in changed}
        after, changes = new_skills(race, before)
        chapter.posted.skills = list(before.values())
        for earned in people:
            if skill := after.get(earned.player):
                earned.rating = changes[earned.player]
                self.skills[earned.player, game] = skill
        self.chapters.append(chapter)
