"""The knockout that gives a season its champion."""

from ...clubs.club import require_organiser
from ...clubs.news import News, Row
from ...clubs.seasons import Season
from ...phrases import t
from ...race.commands import HoldFinal
from ...race.fixture import Final
from ...race.refusal import Refusal
from ...store import Store
from ...store.jobs import Lease
from .changing import Draft, change_club, read_club, unless_gone
from .room_jobs import Crown
from .rooms import Rooms


class Finals:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms

    async def hold(self, code: str, id: str, *, by: str) -> Draft:
        """Sets the club's room up for a season's final, which may have been played before."""
        draft = await read_club(self._store, code)
        require_organiser(draft.room, by)
        await self._rooms.submit(code, HoldFinal(Final(id, _with_final(draft, id).qualified)))
        return await read_club(self._store, code)

    async def skip(self, code: str, id: str, *, by: str) -> Draft:
        """Crowns a season's leaders, if its final has not been won."""

        def crown_leaders(draft: Draft) -> None:
            season = _with_final(draft, id)
            _crown(draft, season, season.champions or season.leaders)

        draft = await change_club(self._store, code, crown_leaders, by=by)
        if draft.room.final and draft.room.final.season == id:
            await self._rooms.submit(code, HoldFinal(None))
        return draft

    async def crown(self, lease: Lease[Crown]) -> None:
        def crown_winners(draft: Draft) -> None:
            _crown(draft, draft.club.season(lease.work.season), lease.work.champions)

        with unless_gone():
            await change_club(self._store, lease.work.club, crown_winners)


def _with_final(draft: Draft, id: str) -> Season:
    season = draft.club.season(id)
    if len(season.qualified) < 2:
        raise Refusal("no_final", t("That season has no final to play just now."))
    return season


def _crown(draft: Draft, season: Season, champions: list[str]) -> None:
    if champions and champions != season.champions:
        draft.work.append(News(draft.club.code, "champion", list(map(Row, champions)), season.name))
    season.champions = champions or None
