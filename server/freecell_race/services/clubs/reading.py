"""Reading a club: its page, its tables, and the evenings that someone can still play."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from ...clubs.club import Club
from ...clubs.evenings import Entry, Evening
from ...clubs.seasons import Season, Standing, standings
from ...protocol.clubs import (
    ClubPage,
    EveningLine,
    EveningView,
    Member,
    NextEvening,
    NextEvenings,
    NextFinal,
    PlanView,
    Role,
    SeasonLine,
    SeasonView,
    WayIn,
    WebhookView,
)
from ...race.refusal import Refusal
from ...race.renaming import DELETED
from ...race.room import Person
from ...race.text import all_told_apart
from ...store import Store
from ..challenges.tables import ChallengeTable
from .changing import Draft, read_club

EVENINGS_SHOWN = 12
CLUBS_LOOKED_AT = 20
"""For a player's next evenings: the latest that they joined."""


@dataclass
class ClubNow:
    """A club as it stands, with the challenges of its open evenings."""

    draft: Draft
    open: dict[str, ChallengeTable]

    @classmethod
    async def of(cls, store: Store, draft: Draft) -> Self:
        ids = [evening.id for evening in draft.club.evenings if evening.is_open]
        tables = await asyncio.gather(*(table_of(store, id) for id in ids))
        return cls(draft, {id: table for id, table in zip(ids, tables, strict=True) if table})

    def next_for(self, viewer: str | None) -> list[NextEvening]:
        club, room = self.draft.club, self.draft.room
        if room.is_barred(viewer):
            return []
        code, name = club.code, room.settings.name
        begun = [
            NextEvening(code, name, each.starts_at, each.closes_at, way_in, challenge=each.id)
            for each in club.evenings
            if (way_in := self._way_in(each, viewer))
        ]
        planned = [
            NextEvening(code, name, p.starts_at, p.closes_at, "live" if p.doors else "wait", p.id)
            for p in club.plans
        ]
        return begun + planned

    def final_for(self, viewer: str | None) -> NextFinal | None:
        room = self.draft.room
        if room.final is None or room.final.champions or room.is_barred(viewer):
            return None
        finalist = viewer in room.final.finalists
        return NextFinal(room.code, room.settings.name, room.final.season, finalist)

    def live_room_for(self, player: str) -> str | None:
        """Finds the room in which a player can race an evening now, or gather for one."""
        club = self.draft.club
        rooms = [each.room for each in club.evenings if self._way_in(each, player) == "live"]
        return next(iter(rooms + club.gathering), None)

    async def page(self, store: Store, viewer: str | None, *, may_post: bool) -> ClubPage:
        club, room = self.draft.club, self.draft.room
        evenings = club.evenings[::-1][:EVENINGS_SHOWN]
        latest = [season for season in club.seasons if season.champions is not None][-1:]
        banned = await banned_contenders(store, club)
        tables = {
            season.id: self._standings(season, banned)
            for season in club.seasons
            if season.champions is None or season in latest
        }
        roll = club.roll(room)
        named = [*roll, *(player for season in club.seasons for player in season.champions or ())]
        named += [entry.player for evening in evenings for entry in self._entries(evening)]
        named += [line.player for _, lines in tables.values() for line in lines]
        people = await people_named(store, named)
        hosting = viewer is not None and room.is_organiser(viewer)
        return ClubPage(
            code=club.code,
            name=room.settings.name,
            description=club.description,
            now=self.draft.now,
            role=self._role(viewer) if viewer in roll else None,
            locked=room.locked,
            members=[Member(each, people[each].name, self._role(each)) for each in roll],
            next=self.next_for(viewer),
            final=self.final_for(viewer),
            plans=[PlanView.of(plan) for plan in club.plans],
            evenings=[self._evening(each, people) for each in evenings],
            seasons=[
                self._season(each, *tables.get(each.id, ([], [])), people)
                for each in reversed(club.seasons)
            ],
            webhook=WebhookView.of(club.webhook) if club.webhook and hosting else None,
            may_post=may_post,
        )

    async def evening(self, store: Store, id: str) -> EveningView:
        evening = self.draft.club.evening(id)
        players = (entry.player for entry in self._entries(evening))
        return self._evening(evening, await people_named(store, players))

    async def season(self, store: Store, id: str) -> SeasonView:
        season = self.draft.club.season(id)
        starts, lines = self._standings(season, await banned_contenders(store, self.draft.club))
        people = await people_named(store, (line.player for line in lines))
        return self._season(season, starts, lines, people)

    def _way_in(self, evening: Evening, viewer: str | None) -> WayIn | None:
        table = self.open.get(evening.id)
        if table is None or table.state != "open":
            return None
        if table.live_room_for(viewer):
            return "live"
        return "late" if table.stored.challenge.next_round(viewer, table.stored.runs) else None

    def _role(self, player: str | None) -> Role:
        room = self.draft.room
        return "owner" if player == room.owner else "cohost" if player in room.cohosts else "member"

    def _entries(self, evening: Evening) -> list[Entry]:
        table = self.open.get(evening.id)
        return entries_of(table) if table else evening.table or []

    def _standings(self, season: Season, banned: set[str]) -> tuple[list[int], list[Standing]]:
        if season.table is not None:
            return season.evenings, season.table
        so_far = {id: entries_of(table) for id, table in self.open.items()}
        played = season.played(self.draft.club.evenings, so_far)
        tables = [table for _, table in played]
        return [at for at, _ in played], standings(tables, season.best, banned)

    def _evening(self, evening: Evening, people: Mapping[str, Person]) -> EveningView:
        lines = [
            EveningLine(each.player, people[each.player].name, each.place, each.points, each.late)
            for each in self._entries(evening)
        ]
        return EveningView(
            evening.id, evening.starts_at, evening.closes_at, evening.is_open, evening.voided, lines
        )

    def _season(
        self, season: Season, starts: list[int], lines: list[Standing], people: Mapping[str, Person]
    ) -> SeasonView:
        return SeasonView(
            id=season.id,
            name=season.name,
            first_day=season.first_day,
            last_day=season.last_day,
            zone=season.zone,
            best=season.best,
            finalists=season.finalists,
            stage=season.stage(self.draft.now),
            champions=[people[each] for each in season.champions or ()],
            evenings=starts,
            table=[SeasonLine.of(line, people[line.player].name) for line in lines],
        )


async def table_of(store: Store, evening: str) -> ChallengeTable | None:
    """Reads an evening's challenge, unless it has expired unplayed or a failover has lost it."""
    try:
        return await ChallengeTable.read(store, evening)
    except Refusal as refusal:
        if refusal.code != "no_such_challenge":
            raise
        return None


def entries_of(table: ChallengeTable) -> list[Entry]:
    late = table.late
    return [Entry(x.player, x.place, x.points, x.player in late) for x in table.scores.table]


async def banned_contenders(store: Store, club: Club) -> set[str]:
    """Finds whom the running seasons leave out. An open evening's own table does that itself."""
    accounts = await store.players.get_many(club.contenders)
    return {player for player, account in accounts.items() if account.banned}


def upcoming_in(clubs: Sequence[ClubNow], viewer: str | None, now: int) -> NextEvenings:
    """Lists what someone can still play in these clubs, the earliest first."""
    evenings = [each for club in clubs for each in club.next_for(viewer)]
    finals = [final for club in clubs if (final := club.final_for(viewer))]
    return NextEvenings(now, sorted(evenings, key=lambda each: each.starts_at), finals)


async def clubs_of(store: Store, player: str) -> list[ClubNow]:
    async def of_club(code: str) -> ClubNow | None:
        try:
            draft = await read_club(store, code)
        except Refusal:  # It has expired.
            await store.clubs.forget_member(player, code)
            return None
        is_member = player in draft.club.roll(draft.room)
        return await ClubNow.of(store, draft) if is_member else None

    found = await asyncio.gather(*map(of_club, await store.clubs.joined(player, CLUBS_LOOKED_AT)))
    return [club for club in found if club]


async def people_named(
    store: Store, players: Iterable[str], deleted: str = DELETED
) -> dict[str, Person]:
    """Finds what each player is called today. Of equal names, the later ones are numbered."""
    ids = list(dict.fromkeys(players))
    accounts = await store.players.get_many(ids)
    names = all_told_apart(accounts[id].name if id in accounts else deleted for id in ids)
    return {id: Person(id, name) for id, name in zip(ids, names, strict=True)}
