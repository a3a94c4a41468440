"""Reading a race that has ended: its report, its invitation, and its runs as ghosts."""

from functools import cached_property, partial

import msgspec

from ..phrases import t
from ..protocol.http import RaceReport, ReportQuery
from ..protocol.invitations import RaceInvitation
from ..race.record import RaceRecord, RaceSummary, no_such_race
from ..race.refusal import Refusal
from ..race.visibility import SECRET_COUNTS, Sight, Viewer
from ..ranking.earnings import Counted
from ..store import Store
from ..store.records import StoredRace
from .askers import Caller
from .heavy_work import HeavyWork
from .pasted_links import without_sentence
from .secrecy import sight_of_race
from .shared_reads import SharedReads


class _Report:
    def __init__(self, stored: StoredRace, counted: Counted) -> None:
        self.stored = stored
        self.race = stored.summary
        self._counted = counted

    @cached_property
    def whole(self) -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode(RaceReport.of(self.stored.record(), self._counted)))

    def with_steps_of(self, player: str | None) -> RaceReport:
        return RaceReport.of(self.stored.record([player] if player else []), self._counted)


class EndedRaces:
    def __init__(self, store: Store, heavy_work: HeavyWork) -> None:
        self._store = store
        self._heavy_work = heavy_work
        # Every racer's browser asks as the race ends.
        self._reports: SharedReads[_Report] = SharedReads()

    async def report(self, caller: Caller, id: str, query: ReportQuery) -> RaceReport | msgspec.Raw:
        """Gives a race's report. One with every step comes encoded, since many may share it."""
        report = await self._reports.get(id, partial(self._read_report, id))
        if not (await self._sight(caller, report.race)).admitted:
            if report.race.challenge:
                raise Refusal(
                    "challenge_secret",
                    t("Play this round of the challenge first, or come back when it has closed."),
                )
            raise Refusal(
                "daily_secret", t("Play this daily deal first, or come back when it is over.")
            )
        if query.player or not query.played:
            return report.with_steps_of(query.player if query.played else None)
        await self._heavy_work.charge_replay(caller.address, report.stored.count_steps())
        return report.whole

    async def invitation(self, caller: Caller, id: str, by: str | None) -> RaceInvitation:
        race = await self.summary(id)
        await self._require_ghosts(caller, race)
        return RaceInvitation.of(race, by)

    async def to_run_again(self, caller: Caller, id: str) -> RaceRecord:
        stored = await self.open(id)
        await self._require_ghosts(caller, stored.summary)
        await self._heavy_work.charge_replay(caller.address, stored.count_steps())
        return stored.record()

    async def summary(self, id: str) -> RaceRecord:
        race = await self._store.records.summary(without_sentence(id))
        if race is None:
            raise no_such_race()
        return race

    async def open(self, id: str) -> StoredRace:
        race = await self._store.records.open(without_sentence(id))
        if race is None:
            raise no_such_race()
        return race

    async def _read_report(self, id: str) -> _Report:
        stored = await self.open(id)
        return _Report(stored, await self._store.races.counted(stored.summary.id))

    async def _require_ghosts(self, caller: Caller, race: RaceRecord) -> None:
        """Refuses a race that may not be run again yet, or that no longer can be."""
        if race.replay_gone:
            raise Refusal(
                "replay_gone",
                t("This race's replay is no longer kept, so it has no ghosts to race."),
            )
        if (await self._sight(caller, race)).ghosts:
            return
        if race.challenge:
            raise Refusal(
                "challenge_secret", t("A challenge's deal can be raced again once it has closed.")
            )
        raise Refusal("daily_secret", t("A daily deal can be raced again only when it is over."))

    async def _sight(self, caller: Caller, race: RaceSummary) -> Sight:
        # An ordinary race is the same for everyone, and is read without looking the caller up.
        viewer = Viewer(await caller.viewer() if race.counts in SECRET_COUNTS else None)
        return await sight_of_race(self._store, viewer, race)
