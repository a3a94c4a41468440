"""A room with no server: commands go straight to the state machine, and time is a number."""

from itertools import count

from freecell_race.race import commands
from freecell_race.race.commands import Actor, Context, Draw
from freecell_race.race.decide import decide, next_deadline, open_room
from freecell_race.race.refusal import Refusal
from freecell_race.race.room import Ending, Person
from freecell_race.race.settings import Settings
from freecell_race.race.steps import Action, Step


class Evening:
    """Everyone named has a seat, and the first is host. A person's id is their name."""

    def __init__(self, *names, **settings):
        self.now = 1_000_000
        self.room = open_room("ROOM", names[0], Settings(**settings), self.now)
        self.steps = {}
        self.records = []
        self._races = count(1)
        for name in names:
            self.do(name, commands.Join())

    def do(self, name, command, *, connection=None):
        actor = Actor(Person(name, name), connection or name) if name else None
        self._decide(command, actor)
        self.wait(0)

    def refusal(self, name, command):
        try:
            self.do(name, command)
        except Refusal as refusal:
            return refusal.code
        return None

    def wait(self, seconds):
        until = self.now + int(seconds * 1000)
        while (deadline := next_deadline(self.room)) is not None and deadline <= until:
            self.now, before = max(self.now, deadline), self.room
            self._decide(commands.Tick(), None)
            assert self.room != before, "A deadline passed and changed nothing"
        self.now = until

    def start(self):
        self.do(self.room.host, commands.Start())
        self.wait(self.room.settings.countdown)

    def drop(self, connection):
        self.do(None, commands.Disconnect(frozenset([connection])))

    def step(self, name, home, type="move"):
        steps = self.steps.setdefault(name, [])
        action = Action("move", "t0", "c0", 1) if type == "move" else Action(type)
        steps.append(Step(self.elapsed, name, len(steps) + 1, home, action))

    def finish(self, name):
        """Does what the store does when a racer's last card goes home."""
        self.step(name, 52)
        self.room.race.racer(name).ending = Ending("finished", self.elapsed)
        self.do(None, commands.Tick())

    @property
    def elapsed(self):
        return self.now - self.room.race.starts_at

    @property
    def places(self):
        return [(each.place, each.player, each.outcome) for each in self.room.latest.results]

    def _decide(self, command, actor):
        decision = decide(self.room, command, Context(self.now, self._draw, actor, self.steps))
        self.room = decision.room
        if decision.record:
            self.records.append(decision.record)
            self.steps = {}

    def _draw(self, room):
        number = next(self._races)
        return Draw(f"race{number}", room.settings.deal or number)
