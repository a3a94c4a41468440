"""The rows of each table's spreadsheet, under their headings."""

from datetime import datetime
from zoneinfo import ZoneInfo

from ...protocol.clubs import EveningView, SeasonView
from ...protocol.history import Evening
from ...race.series import Line, Tiebreak
from .spreadsheets import as_text

_TIEBREAKS: dict[Tiebreak, str] = {
    "time": "Total time",
    "finishes": "Finishes",
    "extra_round": "Extra round",
}


def room_rows(exported: Evening) -> list[list[object]]:
    rows: list[list[object]] = []
    columns = ["Place", "Name", "Points", "Played", "Wins", "Finishes", "Best time (s)"]
    columns += [f"Round {n}" for n in range(1, len(exported.rounds) + 1)]
    added = _form_columns(exported)
    columns += added
    tiebreak = _TIEBREAKS[exported.settled_by] if exported.settled_by else None
    rows.append([*columns, "Total time (s)", "Tie settled by"] if tiebreak else [*columns])
    points = [{score.player: score.points for score in each.scores} for each in exported.rounds]
    for line in exported.table:
        best = None if line.best_time_ms is None else line.best_time_ms / 1000
        totals = [line.points, line.played, line.wins, line.finishes, best]
        rounds: list[object] = [each.get(line.player) for each in points]
        rounds += [cells.get(line.player) for cells in added.values()]
        total = None if line.total_ms is None else line.total_ms / 1000
        settled = [total, tiebreak if line.place == 1 else None] if tiebreak else []
        rows.append([line.place, as_text(line.name), *totals, *rounds, *settled])
    return rows


def evening_rows(evening: EveningView) -> list[list[object]]:
    rows: list[list[object]] = [["Place", "Name", "Points", "Late"]]
    for line in evening.table:
        rows.append([line.place, as_text(line.name), line.points, "Late" if line.late else None])
    return rows


def season_rows(season: SeasonView) -> list[list[object]]:
    zone, champions = ZoneInfo(season.zone), {each.id for each in season.champions}
    starts = [f"{datetime.fromtimestamp(at / 1000, zone):%Y-%m-%d %H:%M}" for at in season.evenings]
    rows: list[list[object]] = [["Place", "Name", "Points", "Played", "Wins", "Title", *starts]]
    for line in season.table:
        played = sum(points is not None for points in line.evenings)
        title = "Champion" if line.player in champions else None
        totals = [line.points, played, line.wins, title]
        rows.append([line.place, as_text(line.name), *totals, *line.evenings])
    return rows


def _form_columns(exported: Evening) -> dict[str, dict[str, object]]:
    """Returns each column's cells by player, under its heading. A plain table gets none."""
    columns: dict[str, dict[str, object]] = {}
    if exported.knockout:
        columns["Out"] = {line.player: _exit_of(line) for line in exported.table}
    if exported.teams:
        lines = {line.team: line for line in exported.teams}
        scores = (score for played in exported.rounds if played.teams for score in played.scores)
        latest = {score.player: lines[score.team] for score in scores if score.team}
        columns["Team"] = {player: line.team.capitalize() for player, line in latest.items()}
        columns["Team place"] = {player: line.place for player, line in latest.items()}
        columns["Team points"] = {player: line.points for player, line in latest.items()}
    return columns


def _exit_of(line: Line) -> str | None:
    if line.out is None:
        return None
    round_ = line.out_in
    return {"slowest": f"Round {round_}", "away": f"Missed round {round_}", "left": "Left"}[
        line.out
    ]
