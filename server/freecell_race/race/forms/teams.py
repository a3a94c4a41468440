"""Scoring teams, so that neither a large one nor a small one has the advantage."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, Protocol, TypeAlias, get_args

from msgspec import Struct

Team: TypeAlias = Literal["spades", "hearts", "diamonds", "clubs"]
TEAMS: tuple[Team, ...] = get_args(Team)

FULL_MARKS = 100
"""What a team scores in a round when each of its racers beats every rival."""


class TeamLine(Struct):
    """One team's line in a table."""

    team: Team
    place: int = 0
    points: int = 0
    played: int = 0
    wins: int = 0
    """Rounds in which it scored more than any other."""
    members: list[str] = []
    """Everyone who has raced for it."""


class Placed(Protocol):
    player: str
    place: int
    team: Team | None


def score_teams(raced: Sequence[Placed]) -> list[TeamLine]:
    """Scores one round. It has no table unless two teams raced in it.

    Each racer is compared with each racer of another team, and a draw counts half. A team scores
    the percentage of those duels that it won, which among equals is 50 whatever its size.
    """
    sides = {team: side for team in TEAMS if (side := [row for row in raced if row.team == team])}
    if len(sides) < 2:
        return []
    lines = []
    for team, side in sides.items():
        rivals = [row for row in raced if row.team not in (team, None)]
        halves = sum((a.place < b.place) + (a.place <= b.place) for a in side for b in rivals)
        points = round(FULL_MARKS * Fraction(halves, 2 * len(side) * len(rivals)))
        lines.append(TeamLine(team, points=points, played=1, members=[row.player for row in side]))
    best, second = sorted(lines, key=_merit)[:2]
    best.wins = int(best.points > second.points)
    return team_table([lines])


def team_table(tables: Iterable[Iterable[TeamLine]]) -> list[TeamLine]:
    """Adds tables up, and ranks by points, then wins. Equals share a place."""
    sums: dict[Team, TeamLine] = {}
    for lines in tables:
        for line in lines:
            total = sums.setdefault(line.team, TeamLine(line.team))
            total.points += line.points
            total.played += line.played
            total.wins += line.wins
            total.members += [each for each in line.members if each not in total.members]
    for line in sums.values():
        line.place = 1 + sum(_merit(rival) < _merit(line) for rival in sums.values())
    return sorted(sums.values(), key=lambda line: (line.place, TEAMS.index(line.team)))


def _merit(line: TeamLine) -> tuple[int, int]:
    return -line.points, -line.wins
