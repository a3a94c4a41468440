"""Ghosts: runs that are stored whole before the start. A bot is a ghost that the solver made."""

from dataclasses import dataclass

from msgspec import Struct, structs

from ..solver import StrengthName
from ..solver.pace import Chance
from .forms.knockout import contenders
from .handicaps.handicap import MAX_HEAD_START, NO_HANDICAP, Handicap
from .race import Ending, Race, Result
from .record import RaceRecord
from .room import Player, Room
from .settings import MAX_SEATS
from .steps import Action, Step

_GHOST, _BOT = "ghost-", "bot-"


class Ghost(Struct):
    player: str
    steps: list[Step]
    ending: Ending


def person_behind(player: str) -> str:
    """The id of whoever ran a ghost's run, through any number of reruns; else the id itself."""
    return player.rpartition(_GHOST)[2]


def runner_of(ghost: str) -> str:
    """Returns the racer whose run a ghost repeats, who may have been a ghost too."""
    return ghost.removeprefix(_GHOST)


def ghost_sources(room: Room) -> dict[str, str]:
    """Returns the race that each of a room's ghosts comes from."""
    ghosts = [player.id for player in room.players if player.bot == "ghost"]
    return {each: race for each in ghosts if (race := room.ghost_races.get(each, room.ghosts_of))}


def bot_id(strength: StrengthName, n: int) -> str:
    return f"{_BOT}{strength}-{n}"


def is_person(player: str) -> bool:
    return not player.startswith((_GHOST, _BOT))


def ghost_seat(result: Result) -> Player:
    return Player(_GHOST + result.player, result.name, bot="ghost")


def uncast(room: Room) -> list[Player]:
    """The bots and ghosts whose runs the countdown is waiting for."""
    if room.phase != "countdown" or room.race is None:
        return []
    return [each for each in contenders(room) if each.bot and each.id not in room.race.ghosts]


def bot_ghost(
    race: Race, player: str, strength: StrengthName, chance: Chance, budget: int
) -> Ghost:
    """Searches, so it belongs in another process."""
    game, settings, steps = race.new_game(player), race.settings, []
    wait = race.wait_of(player)
    run = race.game_of(player).bot_run(
        race.deal, strength, chance, autoplay=settings.autoplay, undo=settings.undo, budget=budget
    )
    for n, turn in enumerate(run.turns, 1):
        action = Action("undo") if turn.action == "undo" else Action.of(turn.action)
        action.apply(game)
        steps.append(Step(wait + turn.at, player, n, game.home, action, game.progress))
    if run.resigns_at is None:
        return Ghost(player, steps, Ending("finished", steps[-1].at))
    return Ghost(player, steps, Ending("resigned", wait + run.resigns_at))


def vanished_ghost(player: str) -> Ghost:
    """Stands in for a ghost whose run has been deleted since it was seated."""
    return Ghost(player, [], Ending("resigned", 0))


@dataclass(frozen=True)
class Rerun:
    """A race that has ended, as ghosts to race against."""

    record: RaceRecord

    @property
    def players(self) -> list[Player]:
        """The best of those who moved at all, leaving half the seats for people."""
        moved = [result for result in self.record.results if self.record.steps[result.player]]
        return [
            structs.replace(ghost_seat(result), handicap=self._help(result))
            for result in moved[: MAX_SEATS // 2]
        ]

    def ghost(self, player: str) -> Ghost:
        original = runner_of(player)
        result = next(each for each in self.record.results if each.player == original)
        steps = [structs.replace(step, player=player) for step in self.record.steps[original]]
        assert result.ended_ms is not None
        # A run that the clock stopped waits for this race's clock, which may run for longer.
        limit = self.record.settings.time_limit * 1000 + self._longest_wait
        at = limit if result.outcome == "timed_out" else result.ended_ms
        return Ghost(player, steps, Ending(result.outcome, max(at, steps[-1].at)))

    @property
    def _longest_wait(self) -> int:
        return max(result.wait_ms for result in self.record.results)

    def _help(self, result: Result) -> Handicap | None:
        """Returns a racer's handicap, with the head start that they had in the event."""
        ahead = min(self._longest_wait // 1000 - result.wait_ms // 1000, MAX_HEAD_START)
        return structs.replace(result.handicap or NO_HANDICAP, head_start=ahead) or None
