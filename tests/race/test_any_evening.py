"""Whatever people do, in whatever order, a room can always race again."""

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from freecell_race.race import commands as c
from freecell_race.race.decide import next_deadline
from freecell_race.race.room import Room
from tests.support.evening import Evening

NAMES = ["ann", "bob", "cy", "di"]

people = st.sampled_from(NAMES)
anyone = st.sampled_from([*NAMES, "bot-steady-1", "nobody"])
changes = st.fixed_dictionaries(
    {},
    optional={
        "seats": st.integers(1, 4),
        "rounds": st.integers(1, 3),
        "countdown": st.sampled_from([0, 5]),
        "grace": st.sampled_from([0, 300]),
        "hints": st.booleans(),
    },
)
from_players = st.sampled_from([c.Join(), c.Leave(), c.Ready(), c.Ready(False), c.Rematch()])
from_hosts = st.one_of(
    st.sampled_from([c.Start(), c.Start(True), c.EndRace(), c.AddBot(), c.NewWatchLink()]),
    st.builds(c.Configure, changes),
    st.builds(c.Lock, st.booleans()),
    st.builds(c.Remove, anyone),
    st.builds(c.HandOver, anyone),
    st.builds(c.Bar, anyone, st.booleans()),
)


@settings(max_examples=150, stateful_step_count=50)
class AnyEvening(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from(["friends", "friends", "quick"]))
    def open(self, kind):
        self.evening = Evening("ann", "bob")
        self.evening.room.kind = kind

    @property
    def room(self):
        return self.evening.room

    def attempt(self, name, command):
        before = self.room
        if self.evening.refusal(name, command):
            assert self.room == before

    @rule(name=people, command=from_players)
    def a_player_acts(self, name, command):
        self.attempt(name, command)

    @rule(command=from_hosts)
    def the_host_acts(self, command):
        self.attempt(self.room.host, command)

    @rule(name=people)
    def someone_drops(self, name):
        self.evening.drop(name)

    @rule(name=people, take_seat=st.booleans())
    def someone_connects(self, name, take_seat):
        self.attempt(name, c.Connect(take_seat))

    @rule(seconds=st.sampled_from([1, 5, 61, 250, 1000]))
    def time_passes(self, seconds):
        self.evening.wait(seconds)

    @precondition(lambda self: self.room.phase == "racing")
    @rule(name=people, wins=st.booleans())
    def someone_is_done(self, name, wins):
        racer = self.room.race.racer(name)
        if wins and racer and not racer.ending:
            self.evening.finish(name)
        else:
            self.attempt(name, c.Resign(self.room.race.id))

    @precondition(lambda self: self.evening.records)
    @rule(which=st.integers(0, 9))
    def the_host_voids(self, which):
        records = self.evening.records
        self.attempt(self.room.host, c.Void(records[which % len(records)].id))

    @invariant()
    def the_room_is_sound(self):
        room, seated = self.room, [player.id for player in self.room.players]
        assert len(set(seated)) == len(seated) <= room.settings.seats
        assert (room.race is None) == (room.phase == "lobby")
        assert room.phase in ("lobby", "results") or next_deadline(room) is not None
        assert msgspec.json.decode(msgspec.json.encode(room), type=Room) == room
        assert len({record.id for record in self.evening.records}) == len(self.evening.records)

    def teardown(self):
        """Left alone, the race ends; and whoever owns the room can start another."""
        if not hasattr(self, "evening"):
            return
        evening = self.evening
        evening.wait(2 * 7200)
        assert self.room.phase in ("lobby", "results")
        if self.room.kind == "quick":
            return
        owner = self.room.owner
        evening.do(owner, c.Connect(take_seat=True))
        evening.refusal(owner, c.Join())
        evening.refusal(owner, c.Start())  # Refused only if their return has started one.
        evening.wait(self.room.settings.countdown)
        assert self.room.phase == "racing"


TestAnyEvening = AnyEvening.TestCase
