"""A hub's copy of one room."""

from collections.abc import Iterable

from ...games import Play, Shown
from ...protocol.chat_history import KEPT_BY_ROOM
from ...protocol.to_client import Chat
from ...race.race import Race
from ...race.room import Room
from ...race.steps import Step
from ...store.rooms import StoredRoom
from .faces import TurnedCards
from .packed import PackedSteps


class RacerCopy(PackedSteps):
    """A racer's steps, and what is known to follow from them."""

    __slots__ = ("game", "played", "turned")

    def __init__(self, player: str, steps: Iterable[Step] = ()) -> None:
        super().__init__(player, steps)
        self.game: Play | None = None
        self.played = 0
        """The number of steps that `game` has had."""
        self.turned = TurnedCards()


class Mirror:
    def __init__(self, stored: StoredRoom) -> None:
        self.room = stored.room
        self.seq = stored.seq
        self.version = stored.version
        self.chat = stored.chat
        self.spectators = stored.spectators
        steps, ghosts = stored.steps or {}, stored.room.race.ghosts if stored.room.race else {}
        self.steps = {each: RacerCopy(each, steps[each]) for each in steps if each not in ghosts}
        """Only those that have happened."""
        self._to_come: list[Step] = []
        """Ghosts' steps, the latest first."""
        for ghost in ghosts:
            self._expect(steps.get(ghost, ()))
        self.reveal(stored.now)

    def steps_of(self, player: str) -> RacerCopy:
        if (steps := self.steps.get(player)) is None:
            steps = self.steps[player] = RacerCopy(player)
        return steps

    @property
    def step_count(self) -> int:
        return sum(steps.n for steps in self.steps.values())

    def has_same_streams(self, other: "Mirror") -> bool:
        """Says whether they agree on the chat and the steps."""
        return self.chat == other.chat and all(
            self.steps_of(player).is_same_as(other.steps_of(player))
            for player in {*self.steps, *other.steps}
        )

    def game_of(self, race: Race, player: str) -> Play:
        """The racer's game after all their steps. Whoever plays on in it must `drop_game`."""
        steps = self.steps_of(player)
        game, played = (steps.game, steps.played) if steps.game else (race.new_game(player), 0)
        if played != steps.n:
            for n in range(played + 1, steps.n + 1):
                steps.turned.note(n, steps.numbered(n).action.apply(game))
            steps.game, steps.played = game, steps.n
        return game

    def turned_by(self, race: Race, player: str) -> TurnedCards:
        """The faces that a racer's steps have shown. A ghost's come as its steps happen."""
        steps = self.steps_of(player)
        if steps.turned.n < steps.n:
            self.game_of(race, player)
        return steps.turned

    def progress_of(self, race: Race, player: str) -> int:
        steps = self.steps_of(player)
        if steps.progress is None:
            steps.progress = self.game_of(race, player).progress
        return steps.progress

    def drop_game(self, steps: RacerCopy) -> None:
        steps.game = None

    def keep_game(self, steps: RacerCopy, played: int, game: Play, shown: Shown | None) -> None:
        """Takes a game back once its latest step is stored, with what that step showed."""
        if played <= steps.n:
            steps.game, steps.played = game, played
            if shown is not None:
                steps.turned.note(played, shown)

    def set_room(self, room: Room, ghost_steps: Iterable[Step]) -> None:
        if not (room.race and self.room.race and room.race.id == self.room.race.id):
            self.steps, self._to_come = {}, []
        self.room = room
        self._expect(ghost_steps)

    def add_step(self, race: str, step: Step) -> bool:
        """False if it is not news: this hub's own steps come both as a reply and as an update."""
        if self.room.race is None or self.room.race.id != race:
            return False
        steps = self.steps_of(step.player)
        if step.n != steps.n + 1:
            return False
        steps.append(step)
        return True

    def add_chat(self, line: Chat) -> None:
        self.chat = KEPT_BY_ROOM.latest([*self.chat, line])

    @property
    def next_ghost_step_at(self) -> int | None:
        race = self.room.race
        racing = race and self.room.phase == "racing" and self._to_come
        return race.starts_at + self._to_come[-1].at if race and racing else None

    def reveal(self, now: int) -> list[Step]:
        """Let the ghosts' steps happen whose time has passed, or all of them once a race closes."""
        race, revealed = self.room.started_race, []
        while race and self._to_come:
            step = self._to_come[-1]
            racer = race.racer(step.player)
            if race.starts_at + step.at > now and not race.closed and self.room.phase == "racing":
                break
            self._to_come.pop()
            if racer and race.shows(racer, step.at) and self.add_step(race.id, step):
                revealed.append(step)
        return revealed

    def _expect(self, steps: Iterable[Step]) -> None:
        self._to_come += steps
        self._to_come.sort(key=lambda step: (step.at, step.n), reverse=True)
