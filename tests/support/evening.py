"""A room with no server: commands go straight to the state machine, and time is a number."""

from freecell_race.race import commands
from freecell_race.race.commands import Actor, Context
from freecell_race.race.decide import decide, next_deadline
from freecell_race.race.founding import friends_room
from freecell_race.race.ghosts import Ghost, uncast
from freecell_race.race.race import Ending
from freecell_race.race.refusal import Refusal
from freecell_race.race.room import Person
from freecell_race.race.series import Round
from freecell_race.race.settings import Settings
from freecell_race.race.steps import Action, Step
from freecell_race.store.keys import partition_of

BOT_TIME_MS = 200_000


class LoadedDice:
    def __init__(self):
        self._throws = 0

    def deal(self, room):
        self._throws += 1
        return self._throws

    def new_id(self, code):
        return f"{partition_of(code):x}{self.deal(None):016x}"


class Evening:
    """Everyone named has a seat, and the first is host. A person's id is their name."""

    def __init__(self, *names, **settings):
        self.now = 1_000_000
        self.dice = LoadedDice()
        self.room = friends_room(
            "ROOM", names[0], Settings(**settings), Context(self.now, self.dice)
        )
        self.history = []
        self.steps = {}
        self.records = []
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

    def play_round(self, *finishers):
        self.start()
        for name in finishers:
            self.wait(60)
            self.finish(name)
        self.wait(300)

    @property
    def standing(self):
        return [(line.place, line.player, line.points) for line in self.room.series.table]

    @property
    def statuses(self):
        return [(each.place, each.player, each.status) for each in self.room.latest.results]

    @property
    def elapsed(self):
        return self.now - self.room.race.starts_at

    @property
    def places(self):
        return [(each.place, each.player, each.outcome) for each in self.room.latest.results]

    def run_of(self, bot):
        return ghost(bot.id)

    def _decide(self, command, actor):
        context = Context(self.now, self.dice, actor, self.steps, self.history)
        decision = decide(self.room, command, context)
        if (decision.room.race and decision.room.race.id) != (self.room.race and self.room.race.id):
            self.steps = {}
        self.room = decision.room
        for step in decision.steps:
            self.steps.setdefault(step.player, []).append(step)
        if decision.record:
            self.records.append(decision.record)
            self.history.append(Round.of(self.room.latest, self.now))
        if waiting := uncast(self.room):
            self._decide(commands.Cast(self.room.race.id, [*map(self.run_of, waiting)]), None)


def ghost(player):
    """Has 26 cards home at half time, and all of them at `BOT_TIME_MS`."""
    move = Action("move", "t0", "c0", 1)
    steps = [Step(BOT_TIME_MS * n // 2, player, n, 26 * n, move) for n in (1, 2)]
    return Ghost(player, steps, Ending("finished", BOT_TIME_MS))
