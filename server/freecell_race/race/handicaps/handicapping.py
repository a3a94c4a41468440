"""Giving seats their handicaps: one by one, or from the room's results with "Make it close"."""

from collections.abc import Sequence
from statistics import median

from ...phrases import t, tn
from .. import commands
from ..commands import Command
from ..refusal import Refusal
from ..room import Player, Room
from ..series import Round
from .handicap import MAX_HEAD_START, Handicap, spare_cells
from .paces import REMEMBERED_ROUNDS, TIME_WITH_A_CELL, expected_times

_EVEN = 1.1
"""Someone who is slower than the quickest by less than this needs no help."""
_SLOWER_FOR_EACH_CELL = (1.5, 2.25)
_SLOWER_FOR_HINTS, _HINTS = 2, 3
_HEAD_START_STEP = 5
"""Seconds. A finer figure would only look exact."""


def set_by_hand(room: Room, player: Player, handicap: Handicap) -> None:
    """Sets one seat's handicap. The others keep theirs, and no longer change by themselves."""
    spare = spare_cells(room.settings.game)
    if handicap.cells > spare:
        raise Refusal(
            "bad_handicap",
            tn(
                "This game has room for {n} more cell.",
                "This game has room for {n} more cells.",
                spare,
            )
            if spare
            else t("This game has no room for extra cells."),
        )
    if handicap.hints and player.bot:
        raise Refusal("bad_handicap", t("A bot has no use for hints."))
    room.close, room.paces, player.handicap = False, {}, handicap


def make_close(room: Room, *, close: bool) -> None:
    """Turns the switch on or off. Either way, the handicaps that the seats had are gone."""
    room.close, room.paces = close, {}
    for player in room.players:
        player.handicap = None


def needs_history(room: Room, command: Command, *, scoring: bool) -> bool:
    """Says whether a decision may have to judge the players' paces anew."""
    if isinstance(command, commands.MakeClose):
        return command.close
    return room.close and (scoring or isinstance(command, commands.Configure | commands.Void))


def judge_paces(room: Room, history: Sequence[Round]) -> None:
    rounds = [each for each in history if each.race not in room.voided][-REMEMBERED_ROUNDS:]
    room.paces = expected_times(rounds, room.settings.game)


def settle(room: Room) -> None:
    """Fits the handicaps to whoever is seated. A newcomer is taken to be of middling pace."""
    if not room.close:
        return
    known = [room.paces[each.id] for each in room.players if each.id in room.paces]
    for player in room.players:
        if room.is_under_way and player.handicap is not None:
            continue
        if known:
            pace = room.paces.get(player.id, median(known))
            player.handicap = _levelling(room, player, pace, min(known))
        else:
            player.handicap = Handicap()


def _levelling(room: Room, player: Player, pace: float, quickest: int) -> Handicap:
    """Gives cells first, since they make nobody wait, and the rest of the gap as a head start."""
    slower = pace / quickest
    if slower < _EVEN:
        return Handicap()
    earned = sum(slower >= each for each in _SLOWER_FOR_EACH_CELL)
    cells = min(earned, spare_cells(room.settings.game))
    gap = (pace * TIME_WITH_A_CELL**cells - quickest) / 1000
    return Handicap(
        cells=cells,
        hints=_HINTS if slower >= _SLOWER_FOR_HINTS and not player.bot else 0,
        head_start=min(MAX_HEAD_START, _HEAD_START_STEP * round(gap / _HEAD_START_STEP)),
    )
