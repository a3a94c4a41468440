"""A room's history and tables, for pages and for spreadsheets."""

import csv
import io
from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import Response

from ..protocol.history import Evening, ExportQuery, History
from ..race.room import Room
from ..race.series import Round, evenings, table
from .exchange import answer, as_file, hub_of, read_query
from .rooms import requested_room


async def show(request: Request) -> Response:
    room = await requested_room(request)
    rounds = await hub_of(request).store.rooms.history(room.code)
    return answer(History.of(room, rounds, await _names(request, room, rounds)))


async def export_json(request: Request) -> Response:
    name, exported = await _exported(request)
    return as_file(answer(exported), f"{name}.json")


async def export_csv(request: Request) -> Response:
    name, exported = await _exported(request)
    text = io.StringIO()
    sheet = csv.writer(text)
    columns = ["Place", "Name", "Points", "Played", "Wins", "Finishes", "Best time (s)"]
    sheet.writerow([*columns, *(f"Round {n}" for n in range(1, len(exported.rounds) + 1))])
    points = [{score.player: score.points for score in each.scores} for each in exported.rounds]
    for line in exported.table:
        best = None if line.best_time_ms is None else line.best_time_ms / 1000
        totals = [line.points, line.played, line.wins, line.finishes, best]
        rounds = [each.get(line.player) for each in points]
        sheet.writerow([line.place, _as_text(line.name), *totals, *rounds])
    # Without the byte order mark, Excel reads UTF-8 as its local code page.
    response = Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv")
    return as_file(response, f"{name}.csv")


async def _exported(request: Request) -> tuple[str, Evening]:
    scope, room = read_query(request, ExportQuery).of, await requested_room(request)
    rounds = _within(scope, room, await hub_of(request).store.rooms.history(room.code))
    counted = [each for each in rounds if each.race not in room.voided]
    names = await _names(request, room, counted)
    return f"freecell-race-{scope}", Evening(table(counted, names=names), counted)


async def _names(request: Request, room: Room, rounds: Sequence[Round]) -> dict[str, str]:
    """Finds what each person is called today. Rounds keep the names that they were run under."""
    names = {line.player: line.name for line in (room.series.table if room.series else ())}
    names |= {player.id: player.name for player in room.people}
    people = {score.player for each in rounds for score in each.scores if not score.bot}
    accounts = await hub_of(request).store.players.get_many(people - names.keys())
    return names | {player: account.name for player, account in accounts.items()}


def _within(scope: str, room: Room, rounds: Sequence[Round]) -> Sequence[Round]:
    if scope == "series":
        return [each for each in rounds if room.series and each.race in room.series.races]
    return list(evenings(rounds))[-1] if scope == "evening" and rounds else rounds


def _as_text(name: str) -> str:
    """A spreadsheet would run "=1+1" as a formula, and turn "007" or "1/2" into a number."""
    harmless = name[0].isalpha() and name.upper() not in ("TRUE", "FALSE")
    # Where the list separator is a semicolon, one in a name would start a cell of its own.
    return (name if harmless else f"'{name}").replace(";", ";'")
