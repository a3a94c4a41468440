"""Reading a challenge: its table, and what each viewer may know of its rounds."""

import asyncio
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import msgspec

from ...challenges.scoring import Scores
from ...durations import DAY_MS
from ...phrases import t
from ...protocol.challenges import (
    ChallengeCard,
    ChallengeRoundView,
    ChallengeState,
    ChallengeView,
    RunView,
)
from ...race import live_evening
from ...race.refusal import Refusal
from ...race.renaming import DELETED
from ...race.room import Person, Room
from ...race.settings import Settings
from ...race.visibility import EndedRace, Viewer, may_see
from ...store import Store
from ...store.challenges import LIVE, Attempt, StoredChallenge

LISTED_AFTER_CLOSING_MS = 7 * DAY_MS


@dataclass
class ChallengeTable:
    """A challenge as it stands."""

    stored: StoredChallenge
    now: int
    rooms: dict[Attempt, Room]
    """Of the attempts that have a room and have not ended."""
    challenger: Person | None
    scores: Scores

    @classmethod
    async def read(cls, store: Store, id: str) -> Self:
        """Reads a challenge, having entered any run that has just ended."""
        now = await store.now()
        rooms = await unfinished_attempts(store, id)
        stored = await store.challenges.load(id)
        if stored is None:
            raise no_such_challenge()
        live = set(rooms[LIVE].played_races) if LIVE in rooms else set()
        if unentered := live - {run.race for run in stored.runs}:
            await asyncio.gather(*map(store.races.record, unentered))
            stored = await store.challenges.load(id) or stored
        challenge, runs = stored.challenge, stored.runs
        races = list({run.race for run in runs})
        accounts, counted = await asyncio.gather(
            store.players.get_many({challenge.challenger, *(run.player for run in runs)}),
            store.books.read(lambda books: books.counted(races)),
        )
        voided = {r for r, c in zip(races, counted, strict=True) if c and c.unrated == "voided"}
        banned = {player for player, account in accounts.items() if account.banned}
        names = {run.player: DELETED for run in runs} | {p: a.name for p, a in accounts.items()}
        counting = [run for run in runs if run.race not in voided and run.player not in banned]
        account = accounts.get(challenge.challenger)
        challenger = account.person if account and not account.banned else None
        return cls(stored, now, rooms, challenger, Scores(challenge, counting, names))

    @property
    def settings(self) -> Settings:
        """Gives the settings as they may be shown: a deleted challenger's title is left out."""
        settings = self.stored.challenge.settings
        return settings if self.challenger else msgspec.structs.replace(settings, name=None)

    @property
    def state(self) -> ChallengeState:
        if self.now < self.stored.challenge.closes_at:
            return "open"
        return "closing" if any(room.is_under_way for room in self.rooms.values()) else "closed"

    @property
    def late(self) -> set[str]:
        """Lists those who played any round of a club's evening on their own."""
        runs = self.stored.runs if self.stored.challenge.club else []
        return {run.player for run in runs if not run.live}

    def live_room_for(self, player: str | None) -> Room | None:
        """Finds the evening's room, for as long as the player's next round belongs there."""
        room = self.rooms.get(LIVE)
        return room if room and live_evening.holds(room, player) else None

    def view(self, viewer: str | None) -> ChallengeView:
        challenge, table = self.stored.challenge, self.scores.table
        next_round = challenge.next_round(viewer, self.stored.runs)
        room = self.rooms.get(Attempt(next_round, viewer)) if next_round and viewer else None
        return ChallengeView(
            id=challenge.id,
            challenger=self.challenger,
            settings=self.settings,
            closes_at=challenge.closes_at,
            state=self.state,
            players=len(table),
            next_round=next_round,
            racing=room is not None and room.is_under_way,
            place=next((line.place for line in table if line.player == viewer), None),
            evening=challenge.club is not None,
            now=self.now,
            club=challenge.club if any(line.player == viewer for line in table) else None,
            late=sorted(self.late),
            table=table,
            rounds=[self._round(number, viewer) for number in challenge.rounds],
        )

    def card(self, viewer: str) -> ChallengeCard:
        return msgspec.convert(self.view(viewer), ChallengeCard, from_attributes=True)

    def _round(self, number: int, viewer: str | None) -> ChallengeRoundView:
        played_by: Container[str] = {run.player for run in self.stored.runs if run.round == number}
        ended = EndedRace(played_by, self.stored.challenge.closes_at)
        sight = may_see(Viewer(viewer), ended, self.now, overrun=self.state == "closing")
        points = self.scores.points_at(number)
        runs = [
            RunView.of(run, points.get(run.player, 0), with_race=sight.admitted)
            for run in self.scores.runs_at(number)
        ]
        return ChallengeRoundView(self.stored.deals.get(number) if sight.deal else None, runs)


async def challenges_of(store: Store, player: str) -> list[ChallengeCard]:
    """Lists the challenges that a player made or began, until a week after each has closed."""
    since = await store.now() - LISTED_AFTER_CLOSING_MS
    ids = await store.directory.challenges(player, closing_after=since)
    cards = []
    for id in ids:
        with suppress(Refusal):  # A failover may have lost one, and kept the list that names it.
            cards.append((await ChallengeTable.read(store, id)).card(player))
    return sorted(
        cards, key=lambda c: (1, -c.closes_at) if c.state == "closed" else (0, c.closes_at)
    )


async def unfinished_attempts(store: Store, id: str) -> dict[Attempt, Room]:
    """Loads the rooms of attempts that have not ended, and enters the runs of those that have."""
    codes = await store.challenges.rooms(id)
    loaded = await asyncio.gather(*map(store.rooms.load, codes.values()))
    rooms = {
        attempt: stored.room
        for attempt, stored in zip(codes, loaded, strict=True)
        # An expired room's code may since have gone to another.
        if stored and stored.room.challenge_id == id
    }
    live = {LIVE: rooms.pop(LIVE)} if LIVE in rooms else {}
    await asyncio.gather(*(store.races.record(r.latest.race) for r in rooms.values() if r.latest))
    return live | {attempt: room for attempt, room in rooms.items() if not room.latest}


def no_such_challenge() -> Refusal:
    return Refusal("no_such_challenge", t("There is no such challenge. Check the link."))
