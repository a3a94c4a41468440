"""A room's history and tables, for pages and for spreadsheets."""

from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import Response

from ...phrases import t
from ...protocol.history import PAGE_OF_ROUNDS, Evening, ExportQuery, History, HistoryQuery
from ...protocol.versions import declared_protocol
from ...race.forms.teams import team_table
from ...race.refusal import Refusal
from ...race.room import Room
from ...race.series import Round, Series, Tiebreak, evenings, table
from ..exchange import address_of, answer, as_file, read_query, services_of
from .form_columns import form_columns
from .rooms import requested_room
from .spreadsheets import as_text, csv_file

_TIEBREAKS: dict[Tiebreak, str] = {
    "time": "Total time",
    "finishes": "Finishes",
    "extra_round": "Extra round",
}


async def show(request: Request) -> Response:
    query, room = read_query(request, HistoryQuery), await requested_room(request)
    rounds = await _rounds(request, room)
    races = [each.race for each in rounds]
    if query.before and query.before not in races:
        raise Refusal("no_such_race", t("This room has played no race with that id."))
    end = races.index(query.before) if query.before else len(rounds)
    # The first release's clients know nothing of pages.
    paged = declared_protocol(request.query_params) > 1
    page = range(max(0, end - (query.limit or (PAGE_OF_ROUNDS if paged else end))), end)
    return answer(History.of(room, rounds, await _names(request, room, rounds), page))


async def export_json(request: Request) -> Response:
    name, exported = await _exported(request)
    return as_file(answer(exported), f"{name}.json")


async def export_csv(request: Request) -> Response:
    name, exported = await _exported(request)
    rows: list[Sequence[object]] = []
    columns = ["Place", "Name", "Points", "Played", "Wins", "Finishes", "Best time (s)"]
    columns += [f"Round {n}" for n in range(1, len(exported.rounds) + 1)]
    added = form_columns(exported)
    columns += added
    tiebreak = _TIEBREAKS[exported.settled_by] if exported.settled_by else None
    rows.append([*columns, "Total time (s)", "Tie settled by"] if tiebreak else columns)
    points = [{score.player: score.points for score in each.scores} for each in exported.rounds]
    for line in exported.table:
        best = None if line.best_time_ms is None else line.best_time_ms / 1000
        totals = [line.points, line.played, line.wins, line.finishes, best]
        rounds: list[object] = [each.get(line.player) for each in points]
        rounds += [cells.get(line.player) for cells in added.values()]
        total = None if line.total_ms is None else line.total_ms / 1000
        settled = [total, tiebreak if line.place == 1 else None] if tiebreak else []
        rows.append([line.place, as_text(line.name), *totals, *rounds, *settled])
    return csv_file(name, rows)


async def _exported(request: Request) -> tuple[str, Evening]:
    scope, room = read_query(request, ExportQuery).of, await requested_room(request)
    rounds = _within(scope, room, await _rounds(request, room))
    counted = [each for each in rounds if each.race not in room.voided]
    names = await _names(request, room, counted)
    exported = Evening(table(counted, names=names), counted)
    exported.teams = team_table(each.teams for each in counted)
    if scope == "series" and room.series:
        _place_as_in(room.series, exported)
    return f"freecell-race-{scope}", exported


def _place_as_in(series: Series, exported: Evening) -> None:
    """Takes the places from the room's own table, where points may not have decided them."""
    if series.knockout:
        exported.table, exported.knockout = series.table, True
    places = {line.player: line.place for line in series.table}
    for line in exported.table:
        line.place = places.get(line.player, line.place)
    exported.table.sort(key=lambda line: line.place)
    exported.settled_by = series.settled_by


async def _rounds(request: Request, room: Room) -> list[Round]:
    hub = services_of(request)
    await hub.heavy_work.charge_history(address_of(request), room.code)
    return await hub.store.rooms.history(room.code)


async def _names(request: Request, room: Room, rounds: Sequence[Round]) -> dict[str, str]:
    """Finds what each person is called today. Rounds keep the names that they were run under."""
    names = {line.player: line.name for line in (room.series.table if room.series else ())}
    names |= {player.id: player.name for player in room.people}
    people = {score.player for each in rounds for score in each.scores if not score.bot}
    accounts = await services_of(request).store.players.get_many(people - names.keys())
    return names | {player: account.name for player, account in accounts.items()}


def _within(scope: str, room: Room, rounds: Sequence[Round]) -> Sequence[Round]:
    if scope == "series":
        return [each for each in rounds if room.series and each.race in room.series.races]
    return list(evenings(rounds))[-1] if scope == "evening" and rounds else rounds
