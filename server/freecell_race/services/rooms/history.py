"""A room's past rounds, a page at a time or as one table."""

from collections.abc import Sequence

from ...phrases import t
from ...protocol.history import Evening, History
from ...race.forms.teams import team_table
from ...race.refusal import Refusal
from ...race.room import Room
from ...race.series import Round, Series, evenings, table
from ...store import Store
from ..askers import Caller
from ..heavy_work import HeavyWork
from .finding import RoomFinder


class Histories:
    def __init__(self, store: Store, rooms: RoomFinder, heavy_work: HeavyWork) -> None:
        self._store = store
        self._rooms = rooms
        self._heavy_work = heavy_work

    async def page(
        self, caller: Caller, code: str, before: str | None, most: int | None
    ) -> History:
        """Gives the `most` rounds that came before a race. Either may be left open."""
        room, rounds = await self._read(caller, code)
        races = [each.race for each in rounds]
        if before and before not in races:
            raise Refusal("no_such_race", t("This room has played no race with that id."))
        end = races.index(before) if before else len(rounds)
        page = range(max(0, end - (most or end)), end)
        return History.of(room, rounds, await self._names(room, rounds), page)

    async def table(self, caller: Caller, code: str, scope: str) -> Evening:
        """Adds up the series, the latest evening or all rounds, without the void ones."""
        room, rounds = await self._read(caller, code)
        counted = [each for each in _within(scope, room, rounds) if each.race not in room.voided]
        exported = Evening(table(counted, names=await self._names(room, counted)), counted)
        exported.teams = team_table(each.teams for each in counted)
        if scope == "series" and room.series:
            _place_as_in(room.series, exported)
        return exported

    async def _read(self, caller: Caller, code: str) -> tuple[Room, list[Round]]:
        room = await self._rooms.find(caller, code)
        await self._heavy_work.charge_history(caller.address, room.code)
        return room, await self._store.rooms.history(room.code)

    async def _names(self, room: Room, rounds: Sequence[Round]) -> dict[str, str]:
        """Finds what each person is called today. A round keeps the names of its day."""
        names = {line.player: line.name for line in (room.series.table if room.series else ())}
        names |= {player.id: player.name for player in room.people}
        people = {score.player for each in rounds for score in each.scores if not score.bot}
        accounts = await self._store.players.get_many(people - names.keys())
        return names | {player: account.name for player, account in accounts.items()}


def _within(scope: str, room: Room, rounds: Sequence[Round]) -> Sequence[Round]:
    if scope == "series":
        return [each for each in rounds if room.series and each.race in room.series.races]
    return list(evenings(rounds))[-1] if scope == "evening" and rounds else rounds


def _place_as_in(series: Series, exported: Evening) -> None:
    """Takes the places from the room's own table, where points may not have decided them."""
    if series.knockout:
        exported.table, exported.knockout = series.table, True
    places = {line.player: line.place for line in series.table}
    for line in exported.table:
        line.place = places.get(line.player, line.place)
    exported.table.sort(key=lambda line: line.place)
    exported.settled_by = series.settled_by
