"""What one race earns each person in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ..race.race import Counts
from .boards import BOARD_NAMES, BoardName, Leaderboard
from .calendar import Span
from .careers import Best, Career, Form, Streak
from .entries import Placing, Raced
from .ratings import Held, Skill, held_back, rate

Unrated: TypeAlias = Literal[
    "voided",
    "hints",
    "chosen_deal",
    "daily",
    "cut_short",
    "no_rival",
    "too_fast",
    "handicaps",
    "challenge",
]

_UNRATED: dict[str, Unrated] = {
    "none": "hints",
    "deal": "chosen_deal",
    "daily": "daily",
    "handicapped": "handicaps",
    "challenge": "challenge",
}
SHORTEST_FAIR_SECONDS = 120
_DAILIES_AT_ONCE = 2
"""Yesterday's attempt may still be running beside today's."""


class RatingChange(Struct, omit_defaults=True):
    before: int
    after: int
    provisional: bool
    held: Held | None = None

    @classmethod
    def between(cls, before: Skill, after: Skill, held: Held | None = None) -> Self:
        return cls(before.rating, after.rating, after.provisional, held)


class StreakChange(Struct):
    before: Streak
    after: Streak


class Earned(Struct):
    player: str
    boards: list[BoardName] = []
    """Those that the result counted for, whether or not it bettered the player's entry."""
    records: list[BoardName] = []
    """New personal bests."""
    rating: RatingChange | None = None
    bettered: dict[BoardName, int] = {}
    """The bests that the new ones replace. A first finish replaces none."""
    streak: StreakChange | None = None
    """Their solo streak, if this deal was played for it."""


class Counted(Struct):
    unrated: Unrated | None
    """Why no rating changed."""
    players: list[Earned] = []


class Posted(Counted):
    """What the books keep of a race. The first release kept only the fields of `Counted`."""

    number: int | None = None
    """Of its entry in the ledger."""
    skills: list[Skill] | None = None
    """Each placing's beforehand, so that a correction can start from here."""


@dataclass(frozen=True)
class Credit:
    board: Leaderboard
    value: int


@dataclass
class Share:
    """One person's part of a race."""

    placing: Placing
    earned: Earned
    credits: list[Credit] = field(default_factory=list)
    is_attempt: bool = False
    """Their first at a daily deal."""


def contestants(race: Raced) -> list[Placing]:
    """Those between whom the race was a contest, for wins, streaks and head-to-head."""
    people = [each for each in race.placings if not each.excused]
    return people if race.counts == "all" and len(people) > 1 and not _called_off(race) else []


def earn(race: Raced, careers: Mapping[str, Career]) -> tuple[Counted, list[Share]]:
    """Bring the careers up to date with a race, and say what goes on which leaderboard."""
    before = {each.player: careers[each.player].skill(race.game.id) for each in race.placings}
    (after, changes), shares = new_skills(race, before), []
    for placing in race.placings:
        career, skill = careers[placing.player], after.get(placing.player)
        if not career.gone:
            shares.append(share_of(race, placing, career, changes.get(placing.player)))
            if skill:
                career.form(race.game.id).skill = skill
    unrated = None if after else _why_unrated(race)
    return Counted(unrated, [share.earned for share in shares]), shares


def new_skills(
    race: Raced, before: Mapping[str, Skill]
) -> tuple[dict[str, Skill], dict[str, RatingChange]]:
    """Returns the skills of those whom a race rates, and the changes as they are shown.

    It reads nothing else of a career, so a correction can rate a race again from `before` alone.
    """
    rated = _rated(contestants(race))
    skills = rate(rated, before) if len(rated) > 1 else {}
    held: dict[str, Held | None] = {}
    for each in rated if skills and race.has_ceilings else ():
        skills[each.player], held[each.player] = held_back(each, rated, before, skills[each.player])
    if race.counts == "all":
        skills |= {
            each.player: _lose(race, each, before) for each in race.placings if each.forfeited
        }
    return skills, {p: RatingChange.between(before[p], skills[p], held.get(p)) for p in skills}


def share_of(race: Raced, placing: Placing, career: Career, rating: RatingChange | None) -> Share:
    """Brings one career up to date in all but its skill. It depends on nobody else's."""
    share, spans = Share(placing, Earned(placing.player, rating=rating)), Span.around(race.day)
    if race.counts == "daily":
        _attempt(race, career, share)
    elif race.counts in ("all", "deal"):
        share.credits += _runs(race, placing, spans)
    if race.counts == "all" and not placing.excused:
        form = career.form(race.game.id)
        _note_run(race, form, share)
        if contestants(race) or placing.forfeited:
            share.credits += _wins(race, form, placing, spans)
    if rating:
        share.credits += rating_credits(race, rating)
    credited = {credit.board.name for credit in share.credits}
    share.earned.boards = [name for name in BOARD_NAMES if name in credited]
    if race.for_streak and not placing.excused:
        # Not among `boards`, where the first release's client could not read their names.
        share.credits += _solo_streak(race, career.form(race.game.id), share)
    return share


def rating_credits(race: Raced, change: RatingChange) -> list[Credit]:
    game = race.game
    return [Credit(Leaderboard("rating", game, s), change.after) for s in Span.around(race.day)]


def earned_by_nobody(counts: Counts) -> Counted:
    """Says what a race with no person in it counted for."""
    return Counted(_UNRATED.get(counts, "no_rival"))


def _rated(contest: list[Placing]) -> list[Placing]:
    """Picks those who are rated against each other.

    A doubtful result counts only as a defeat by a clean finish. It takes nothing from a clean
    winner, and it is no way out of a loss.
    """
    finishes = [each.place for each in contest if each.is_clean and each.time_ms is not None]
    return [each for each in contest if each.is_clean or any(at < each.place for at in finishes)]


def _called_off(race: Raced) -> bool:
    """Ended before anyone finished, by the host or by a clock that gave nobody a chance."""
    timed_out = any(each.outcome == "timed_out" for each in race.placings)
    early = race.cut_short or (timed_out and race.time_limit < SHORTEST_FAIR_SECONDS)
    return early and all(each.time_ms is None for each in race.placings)


def _lose(race: Raced, loser: Placing, skills: Mapping[str, Skill]) -> Skill:
    """The skill of someone who resigned behind everyone else, whose own skills stay out of it."""
    others = [replace(each, place=1) for each in race.placings if each is not loser]
    field = [*others, replace(loser, place=len(race.placings), outcome="resigned")]
    return rate(field, skills)[loser.player]


def _why_unrated(race: Raced) -> Unrated:
    if race.counts in _UNRATED:
        return _UNRATED[race.counts]
    if _called_off(race):
        return "cut_short"
    return "too_fast" if any(each.too_fast for each in contestants(race)) else "no_rival"


def _marks(placing: Placing) -> Iterator[tuple[BoardName, int]]:
    if placing.time_ms is not None:
        if not placing.too_fast:
            yield "time", placing.time_ms
        yield "moves", placing.moves


def _attempt(race: Raced, career: Career, share: Share) -> None:
    """It is on no other board: one kept by deal number would give the number away."""
    if race.day in career.latest_dailies:
        return
    career.latest_dailies = [*career.latest_dailies, race.day][-_DAILIES_AT_ONCE:]
    share.is_attempt = True
    if (time_ms := dict(_marks(share.placing)).get("time")) is not None:
        share.credits.append(Credit(Leaderboard.daily(race.day), time_ms))


def _runs(race: Raced, placing: Placing, spans: Sequence[Span]) -> Iterator[Credit]:
    for name, value in _marks(placing):
        for deal in (None, race.deal) if race.counts == "all" else (race.deal,):
            for span in spans:
                yield Credit(Leaderboard(name, race.game, span, deal), value)


def _note_run(race: Raced, form: Form, share: Share) -> None:
    form.races += 1
    form.finishes += share.placing.time_ms is not None
    for name, value in _marks(share.placing):
        if name not in form.best or value < form.best[name].value:
            if name in form.best:
                share.earned.bettered[name] = form.best[name].value
            form.best[name] = Best(value, race.id)
            share.earned.records.append(name)


def _solo_streak(race: Raced, form: Form, share: Share) -> Iterator[Credit]:
    before = form.solo or Streak(0, 0)
    solved = share.placing.time_ms is not None and not share.placing.too_fast
    current = before.current + 1 if solved else 0
    form.solo = Streak(current, max(current, before.longest))
    share.earned.streak = StreakChange(before, form.solo)
    yield Credit(Leaderboard("solo_current", race.game), current)
    if current > before.longest:
        yield Credit(Leaderboard("solo_best", race.game), current)


def _wins(race: Raced, form: Form, placing: Placing, spans: Sequence[Span]) -> Iterator[Credit]:
    form.forget_before(race.at)
    for span in spans:
        tally = form.tally(span)
        if placing.place > 1 or placing.time_ms is None or placing.forfeited:
            tally.streak = 0
            continue
        if placing.late:  # They could have looked at the cards first.
            continue
        tally.wins += 1
        tally.streak += 1
        tally.longest_streak = max(tally.longest_streak, tally.streak)
        yield Credit(Leaderboard("wins", race.game, span), tally.wins)
        yield Credit(Leaderboard("streak", race.game, span), tally.longest_streak)
