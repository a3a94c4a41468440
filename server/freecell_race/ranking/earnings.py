"""What one race earns each person in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ..race.race import Counts
from .boards import BOARD_NAMES, BoardName, Leaderboard
from .calendar import PERIODS, Span
from .careers import Best, Career, Form
from .entries import Placing, Raced
from .ratings import Skill, rate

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


class RatingChange(Struct):
    before: int
    after: int
    provisional: bool


class Earned(Struct):
    player: str
    boards: list[BoardName] = []
    """Those that the result counted for, whether or not it bettered the player's entry."""
    records: list[BoardName] = []
    """New personal bests."""
    rating: RatingChange | None = None
    bettered: dict[BoardName, int] = {}
    """The bests that the new ones replace. A first finish replaces none."""


class Counted(Struct):
    unrated: Unrated | None
    """Why no rating changed."""
    players: list[Earned] = []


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
    contest = contestants(race)
    rated = _rated(contest)
    skills = {each.player: careers[each.player].skill(race.game.id) for each in rated}
    skills = rate(rated, skills) if len(rated) > 1 else {}
    if race.counts == "all":
        skills |= {
            each.player: _lose(race, each, careers) for each in race.placings if each.forfeited
        }
    spans = [Span.of(period, race.day) for period in PERIODS]
    shares = []
    for placing in race.placings:
        career, share = careers[placing.player], Share(placing, Earned(placing.player))
        if career.gone:
            continue
        if race.counts == "daily":
            _attempt(race, career, share)
        elif race.counts in ("all", "deal"):
            share.credits += _runs(race, placing, spans)
        if race.counts == "all" and not placing.excused:
            form = career.form(race.game.id)
            _note_run(race, form, share)
            if contest or placing.forfeited:
                share.credits += _wins(race, form, placing, spans)
            if skill := skills.get(placing.player):
                _note_skill(race, form, skill, share, spans)
        credited = {credit.board.name for credit in share.credits}
        share.earned.boards = [name for name in BOARD_NAMES if name in credited]
        shares.append(share)
    unrated = None if skills else _why_unrated(race)
    return Counted(unrated, [share.earned for share in shares]), shares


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


def _lose(race: Raced, loser: Placing, careers: Mapping[str, Career]) -> Skill:
    """The skill of someone who resigned behind everyone else, whose own skills stay out of it."""
    others = [replace(each, place=1) for each in race.placings if each is not loser]
    field = [*others, replace(loser, place=len(race.placings), outcome="resigned")]
    skills = {each.player: careers[each.player].skill(race.game.id) for each in field}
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


def _runs(race: Raced, placing: Placing, spans: list[Span]) -> Iterator[Credit]:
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


def _wins(race: Raced, form: Form, placing: Placing, spans: list[Span]) -> Iterator[Credit]:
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


def _note_skill(race: Raced, form: Form, skill: Skill, share: Share, spans: list[Span]) -> None:
    share.earned.rating = RatingChange(form.skill.rating, skill.rating, skill.provisional)
    share.credits += (Credit(Leaderboard("rating", race.game, s), skill.rating) for s in spans)
    form.skill = skill
