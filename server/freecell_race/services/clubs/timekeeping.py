"""What a club does by the clock: opening an evening's doors, beginning it, and closing it.

Each step makes what it needs first and then commits the club, whose version lets one hub through.
A step that is begun twice leaves at worst an empty room, which expires.
"""

from collections.abc import Callable

from msgspec import Struct, structs

from ...challenges.challenge import COUNTDOWN_SECONDS, Challenge
from ...clubs.evenings import Evening
from ...clubs.news import News, Row
from ...clubs.plans import Doors, Plan
from ...race import founding
from ...race.commands import Begin, CallOff
from ...race.fixture import Fixture
from ...store import Store, keys
from ...store.challenges import LIVE
from ...store.clubs import ClubDue
from ...store.jobs import Lease
from ..challenges.attempts import ChallengeAttempts
from ..jobs import JobRunner, TryAgain
from .changing import CallOffEvening, Draft, change_club, read_club, unless_gone
from .reading import banned_contenders, entries_of, table_of
from .rooms import Rooms

WAIT_FOR_RACE_MS = 600_000
"""How long after its hour an evening waits for a race in the club's own room to end."""
GATHER_AGAIN_MS = 30_000
"""Added to a start that a race or an outage has held up, so that people can come over."""
_ON_TIME_MS = 10_000
_LOOK_AGAIN_MS = 2000


class StartRounds(Struct, tag="start_rounds"):
    """The job of giving an evening's room its deals."""

    room: str
    challenge: str
    starts_at: int


class Timekeeper:
    def __init__(self, store: Store, rooms: Rooms, challenges: ChallengeAttempts) -> None:
        self._store = store
        self._rooms = rooms
        self._challenges = challenges

    def take_jobs(self, jobs: JobRunner) -> None:
        jobs.handle(ClubDue, self._advance)
        jobs.handle(StartRounds, self._start_rounds)
        jobs.handle(CallOffEvening, self._call_off)

    async def _advance(self, lease: Lease[ClubDue]) -> None:
        """Takes one step. Its commit replaces this job, so one hub at a time has a club."""
        with unless_gone():
            await self._step(await read_club(self._store, lease.work.club))
            raise TryAgain(_LOOK_AGAIN_MS)  # In case the step had to wait.

    async def _start_rounds(self, lease: Lease[StartRounds]) -> None:
        work = lease.work
        stored = await self._store.challenges.load(work.challenge)
        if stored is None:
            return
        challenge = stored.challenge
        deals = [await self._challenges.deal_of(stored, round) for round in challenge.rounds]
        await self._rooms.strike_out_dead(work.room)  # No attempt is spent on someone long gone.
        now = await self._store.now()
        at = now if now < work.starts_at + _ON_TIME_MS else now + GATHER_AGAIN_MS
        first = structs.replace(challenge.round(1), live=True)
        with unless_gone():
            await self._rooms.submit(work.room, Begin(first, deals, at))

    async def _call_off(self, lease: Lease[CallOffEvening]) -> None:
        with unless_gone():
            await self._rooms.submit(lease.work.room, CallOff())

    async def _step(self, draft: Draft) -> None:
        """Does the first thing that is due and need not wait."""
        club, now = draft.club, draft.now
        for evening in club.evenings:
            if evening.is_open and now >= evening.closes_at and await self._close(draft, evening):
                return None
        for plan in club.plans:
            if now >= plan.closes_at:
                return await self._miss(draft, plan)
            if now >= plan.doors_at and plan.doors is None:
                return await self._open_doors(draft, plan)
            waits = draft.room.is_under_way and now < plan.starts_at + WAIT_FOR_RACE_MS
            if now >= plan.starts_at and not waits:
                return await self._begin(draft, plan)
        if club.seasons_to_end(now):
            banned = await banned_contenders(self._store, club)
            await change_club(self._store, club.code, lambda draft: _end_seasons(draft, banned))
        return None

    async def _miss(self, draft: Draft, plan: Plan) -> None:
        """Passes over the evenings for the whole of which the server was down."""

        def miss(draft: Draft) -> None:
            while any(p.id == plan.id and draft.now >= p.closes_at for p in draft.club.plans):
                draft.club.pass_over(plan.id)

        await self._if_unchanged(draft, plan, miss)

    async def _open_doors(self, draft: Draft, plan: Plan) -> None:
        id = keys.new_challenge_id()
        fixture = Fixture(draft.club.code, id, plan.starts_at)
        code = await self._rooms.open_room(
            lambda code, context: founding.evening_room(
                code, draft.room, plan.settings, fixture, context
            )
        )

        def open_doors(draft: Draft) -> None:
            draft.club.plan(plan.id).doors = Doors(code, id)
            draft.work.append(News(draft.club.code, "doors"))

        await self._if_unchanged(draft, plan, open_doors)

    async def _begin(self, draft: Draft, plan: Plan) -> None:
        assert plan.doors
        room, id = plan.doors.room, plan.doors.challenge
        settings = structs.replace(
            plan.settings, name=draft.room.settings.name, countdown=COUNTDOWN_SECONDS
        )
        closes_at = max(plan.closes_at, draft.now + plan.longest_ms)
        terms = Challenge.of(id, draft.room.owner, settings, closes_at, draft.now)
        await self._store.challenges.claim(terms, LIVE, None, room)  # Or it could be played late.
        await self._challenges.create(structs.replace(terms, club=draft.club.code))
        stored = await self._store.challenges.load(id)  # An earlier try's terms stand.
        assert stored

        def begin(draft: Draft) -> None:
            draft.club.begin(Evening(id, plan.id, room, plan.starts_at, stored.challenge.closes_at))
            draft.work.append(StartRounds(room, id, plan.starts_at))

        await self._if_unchanged(draft, plan, begin)

    async def _close(self, draft: Draft, evening: Evening) -> bool:
        """Fixes an evening's table. False while an attempt is still running."""
        table = await table_of(self._store, evening.id)
        if table and table.state != "closed":
            return False
        entries = entries_of(table) if table else []

        def close(draft: Draft) -> None:
            if evening.id not in (each.id for each in draft.club.evenings if each.is_open):
                return
            draft.club.close(evening.id, entries)
            if rows := [Row(x.player, x.place, x.points, late=x.late) for x in entries]:
                draft.work.append(News(draft.club.code, "evening", rows))

        await change_club(self._store, draft.club.code, close)
        return True

    async def _if_unchanged(
        self, draft: Draft, plan: Plan, change: Callable[[Draft], object]
    ) -> None:
        """Commits a step, unless a host or another hub has moved its plan on meanwhile."""
        await change_club(
            self._store, draft.club.code, lambda d: plan in d.club.plans and change(d)
        )


def _end_seasons(draft: Draft, banned: set[str]) -> None:
    for season in draft.club.seasons_to_end(draft.now):
        draft.club.end(season, banned)
        if rows := [Row(line.player, line.place, line.points) for line in season.table or ()]:
            draft.work.append(News(draft.club.code, "season", rows, season.name))
