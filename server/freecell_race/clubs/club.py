"""A club's state, and the changes that its members and hosts make to it.

It holds ids and never names. Its name, its owner and who is barred are its room's.
"""

from collections.abc import Container, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct

from ..phrases import t
from ..race import moderation
from ..race.refusal import Refusal
from ..race.room import Room
from ..race.text import clean_text
from ..race.wording.lookalikes import INVISIBLE
from .evenings import Entry, Evening
from .plans import MOST_UNATTENDED, Plan
from .seasons import Season, standings
from .webhooks import Webhook

MAX_DESCRIPTION = 500
MAX_DESCRIPTION_LINES = 10
MAX_MEMBERS = 200
MAX_PLANS = 4
MAX_COMING_SEASONS = 4
KEPT_EVENINGS = 250
"""More than a year of every plan."""
KEPT_SEASONS = 100

T = TypeVar("T", Plan, Evening, Season)


class Club(Struct, omit_defaults=True):
    code: str
    description: str = ""
    members: list[str] = []
    plans: list[Plan] = []
    evenings: list[Evening] = []
    """The earliest first, as are `seasons`."""
    seasons: list[Season] = []
    webhook: Webhook | None = None

    @property
    def next_deadline(self) -> int | None:
        """When a hub next has something to do for it."""
        return min(self._deadlines(), default=None)

    @property
    def planned_until(self) -> int:
        """The last moment that anything is planned for."""
        dated: list[Plan | Evening] = [*self.plans, *self.evenings]
        ends = [each.closes_at for each in dated] + [each.ends_at for each in self.seasons]
        return max(ends, default=0)

    @property
    def gathering(self) -> list[str]:
        """The rooms of the evenings whose doors are open."""
        return [plan.doors.room for plan in self.plans if plan.doors]

    @property
    def evening_rooms(self) -> list[str]:
        """The rooms of the evenings that are gathering or have not closed."""
        return self.gathering + [evening.room for evening in self.evenings if evening.is_open]

    @property
    def contenders(self) -> set[str]:
        """Those who are in a closed evening of a season that has not ended."""
        running = [season for season in self.seasons if not season.is_over]
        played = (each for season in running for each in season.played(self.evenings, {}))
        return {entry.player for _, table in played for entry in table}

    def roll(self, room: Room) -> list[str]:
        """Lists its members. Those who run it always are, and the barred are not."""
        everyone = dict.fromkeys([room.owner, *room.cohosts, *self.members])
        return [player for player in everyone if not room.is_barred(player)]

    def describe(self, text: str) -> None:
        lines = [line for line in text.splitlines() if INVISIBLE.sub("", line).strip()]
        if lines:
            clean_text(text, "description", MAX_DESCRIPTION)
        # Any further lines run on, so that nothing typed is lost.
        lines[MAX_DESCRIPTION_LINES - 1 :] = [" ".join(lines[MAX_DESCRIPTION_LINES - 1 :])]
        cleaned = (clean_text(line, "description", MAX_DESCRIPTION) for line in lines if line)
        self.description = "\n".join(cleaned)

    def join(self, player: str, room: Room) -> None:
        if room.is_barred(player):
            raise moderation.barred()
        if player not in self.roll(room):
            if room.locked and not room.player(player):
                raise Refusal("room_locked", t("The host has locked this club to newcomers."))
            if len(self.members) >= MAX_MEMBERS:
                raise Refusal("club_full", t("A club has room for {most}.", most=MAX_MEMBERS))
        self.enrol([player])

    def enrol(self, players: Iterable[str]) -> None:
        """Adds those who have raced here, for as long as there is room."""
        self.members = list(dict.fromkeys([*self.members, *players]))[:MAX_MEMBERS]

    def drop(self, player: str) -> None:
        self.members = [member for member in self.members if member != player]

    def wind_up(self) -> None:
        """Ends what only a host could end, now that there is none."""
        self.description, self.plans, self.webhook = "", [], None

    def plan(self, id: str) -> Plan:
        return _find(
            self.plans,
            id,
            Refusal("not_in_club", t("That evening has begun, or is no longer planned.")),
        )

    def evening(self, id: str) -> Evening:
        return _find(self.evenings, id, Refusal("not_in_club", t("This club has no such evening.")))

    def season(self, id: str) -> Season:
        return _find(self.seasons, id, Refusal("not_in_club", t("This club has no such season.")))

    def put_plan(self, plan: Plan) -> None:
        """Adds a plan, or replaces the one that has its id."""
        others = [each for each in self.plans if each.id != plan.id]
        if any(each.starts_at == plan.starts_at for each in others):
            raise Refusal("bad_time", t("An evening is already planned for that time."))
        if len(others) >= MAX_PLANS:
            raise Refusal(
                "too_many_plans",
                t("A club can have {most} plans at once. Cancel one first.", most=MAX_PLANS),
            )
        self.plans = sorted([*others, plan], key=lambda each: each.starts_at)

    def change_plan(self, plan: Plan) -> None:
        old = self.plan(plan.id)
        plan.revision = old.revision + 1
        if (plan.starts_at, plan.settings) == (old.starts_at, old.settings):
            plan.doors = old.doors
        self.put_plan(plan)

    def cancel_plan(self, id: str) -> None:
        self.plans.remove(self.plan(id))

    def pass_over(self, id: str) -> None:
        """Moves a plan past its next evening, which is the end of one that is not weekly."""
        plan = self.plan(id)
        self.plans.remove(plan)
        if plan.weekly:
            self.plans = sorted([*self.plans, plan.a_week_on()], key=lambda each: each.starts_at)

    def begin(self, evening: Evening) -> None:
        self.pass_over(evening.plan)
        self.evenings = [*self.evenings, evening][-KEPT_EVENINGS:]

    def close(self, id: str, table: list[Entry]) -> None:
        """Fixes an evening's table. One that nobody played leaves no trace."""
        evening = self.evening(id)
        evening.table = table
        if not table:
            self.evenings.remove(evening)
        for plan in [each for each in self.plans if each.id == evening.plan]:
            plan.unattended = 0 if table else plan.unattended + 1
            if plan.unattended >= MOST_UNATTENDED:
                self.plans.remove(plan)

    def void(self, id: str, *, voided: bool) -> None:
        evening = self.evening(id)
        if any(season.is_over and season.covers(evening.starts_at) for season in self.seasons):
            raise _season_over()
        evening.voided = voided

    def put_season(self, season: Season) -> None:
        """Adds a season, or replaces the one that has its id."""
        others = [each for each in self.seasons if each.id != season.id]
        if any(each.is_over for each in self.seasons if each.id == season.id):
            raise _season_over()
        if clash := next(filter(season.overlaps, others), None):
            raise Refusal("bad_time", t("Those dates overlap with {season}.", season=clash.name))
        if sum(not each.is_over for each in others) >= MAX_COMING_SEASONS:
            raise Refusal(
                "too_many_plans",
                t("A club can plan {most} seasons ahead.", most=MAX_COMING_SEASONS),
            )
        self.seasons = sorted([*others, season], key=lambda each: each.starts_at)[-KEPT_SEASONS:]

    def drop_season(self, id: str) -> None:
        if self.season(id).is_over:
            raise _season_over()
        self.seasons.remove(self.season(id))

    def seasons_to_end(self, now: int) -> list[Season]:
        return [each for each in self.seasons if self._is_complete(each) and now >= each.ends_at]

    def end(self, season: Season, banned: Container[str] = ()) -> None:
        """Fixes a season's table, and crowns its leaders unless there is a final to play."""
        played = season.played(self.evenings, {})
        season.evenings = [at for at, _ in played]
        season.table = standings([table for _, table in played], season.best, banned)
        if len(season.qualified) < 2:
            season.champions = season.leaders

    def _is_complete(self, season: Season) -> bool:
        """Says whether a season that has not been ended has no evening left to wait for."""
        waiting = [each.starts_at for each in self.evenings if each.is_open]
        waiting += [each.starts_at for each in self.plans]
        return not season.is_over and not any(map(season.covers, waiting))

    def _deadlines(self) -> Iterator[int]:
        yield from (plan.starts_at if plan.doors else plan.doors_at for plan in self.plans)
        yield from (evening.closes_at for evening in self.evenings if evening.is_open)
        yield from (season.ends_at for season in self.seasons if self._is_complete(season))


def require_organiser(room: Room, player: str) -> None:
    """Someone who stands in as host runs the room for an evening, but never the club."""
    if not room.is_organiser(player):
        raise Refusal("not_organiser", t("Only the club's hosts can do that."))


def _find(among: list[T], id: str, missing: Refusal) -> T:
    for each in among:
        if each.id == id:
            return each
    raise missing


def _season_over() -> Refusal:
    return Refusal("season_over", t("That season is over, and its table is fixed."))
