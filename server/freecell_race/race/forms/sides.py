"""Putting a room's players into teams: as they arrive, by choice, or balanced by their results."""

from collections.abc import Sequence
from itertools import combinations
from statistics import median

from ...phrases import t
from ..handicaps.paces import REMEMBERED_ROUNDS, expected_times
from ..refusal import Refusal
from ..room import Player, Room
from ..series import Round
from .teams import TEAMS, Team


def choose(room: Room, player: Player, team: Team) -> None:
    _require_teams(room)
    if team not in _teams_of(room):
        raise Refusal("no_such_team", t("This room has no such team."))
    player.team = team


def balance(room: Room, history: Sequence[Round]) -> None:
    """Makes teams of even size and strength from those who are here. A newcomer is middling."""
    _require_teams(room)
    rounds = [each for each in history if each.race not in room.voided][-REMEMBERED_ROUNDS:]
    paces = expected_times(rounds, room.settings.game)
    here = [each for each in room.players if each.bot or room.is_present(each.id)]
    middling = median([paces[each.id] for each in here if each.id in paces] or [0])
    here.sort(key=lambda player: paces.get(player.id, middling))
    for player in room.players:
        player.team = None
    teams = _teams_of(room)
    for team, ranks in zip(teams, _even_shares(len(here), len(teams)), strict=True):
        for rank in ranks:
            here[rank].team = team


def settle(room: Room) -> None:
    """Gives a team to each seat that needs one: the one they last raced for, or the smallest."""
    teams = _teams_of(room)
    last = {each.player: each.team for each in room.latest.results} if room.latest else {}
    for player in room.players:
        if player.team not in teams:
            player.team = last[player.id] if last.get(player.id) in teams else None
    for player in room.players:
        if teams and player.team is None:
            player.team = min(teams, key=[each.team for each in room.players].count)


def deal_anew(room: Room) -> None:
    """Shares the seats out in turn, as when the number of teams has changed."""
    teams = _teams_of(room)
    for n, player in enumerate(room.players):
        player.team = teams[n % len(teams)] if teams else None


def _teams_of(room: Room) -> Sequence[Team]:
    return TEAMS[: room.settings.teams]


def _require_teams(room: Room) -> None:
    if not room.settings.teams:
        raise Refusal("no_teams", t("This room is not racing in teams."))


def _even_shares(players: int, teams: int) -> list[list[int]]:
    """Deals ranks out in turn, then swaps pairs while that brings the teams' mean ranks closer."""
    shares = [list(range(n, players, teams)) for n in range(teams)]

    def lean(share: list[int], change: int = 0) -> float:
        return ((sum(share) + change) / len(share) - (players - 1) / 2) ** 2

    while True:
        gain, first, second = max(
            (
                (lean(one) + lean(other) - lean(one, b - a) - lean(other, a - b), a, b)
                for one, other in combinations(shares, 2)
                for a in one
                for b in other
            ),
            default=(0, 0, 0),
        )
        if gain < 1e-9:
            return shares
        swapped = {first: second, second: first}
        shares = [[swapped.get(rank, rank) for rank in share] for share in shares]
