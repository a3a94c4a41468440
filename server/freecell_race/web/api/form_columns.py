"""The columns that a knockout or teams add to a table's spreadsheet."""

from ...protocol.history import Evening
from ...race.series import Line


def form_columns(exported: Evening) -> dict[str, dict[str, object]]:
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
