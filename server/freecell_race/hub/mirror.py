"""A hub's copy of one room."""

from dataclasses import dataclass
from typing import Self

from ..engine import Game
from ..protocol.to_client import Chat
from ..race.room import Race, Room
from ..race.steps import Step
from ..store.rooms import CHAT_HISTORY, StoredRoom


@dataclass
class Mirror:
    room: Room
    seq: int
    version: str
    steps: dict[str, list[Step]]
    chat: list[Chat]

    @classmethod
    def of(cls, stored: StoredRoom) -> Self:
        return cls(stored.room, stored.seq, stored.version, stored.steps or {}, stored.chat)

    def steps_of(self, player: str) -> list[Step]:
        return self.steps.setdefault(player, [])

    def replay(self, race: Race, player: str) -> Game:
        game = race.new_game()
        for step in self.steps_of(player):
            step.action.apply(game)
        return game

    def set_room(self, room: Room) -> None:
        if not (room.race and self.room.race and room.race.id == self.room.race.id):
            self.steps = {}
        self.room = room

    def add_step(self, race: str, step: Step) -> bool:
        """False if it is not news: this hub's own steps come both as a reply and as an update."""
        if self.room.race is None or self.room.race.id != race:
            return False
        steps = self.steps_of(step.player)
        if step.n != len(steps) + 1:
            return False
        steps.append(step)
        return True

    def add_chat(self, line: Chat) -> None:
        self.chat = [*self.chat, line][-CHAT_HISTORY:]
