"""Whatever people do, in whatever order, results are true and a room can race again."""

from copy import deepcopy

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import astuple

from freecell_race.race import commands as c
from freecell_race.race.decide import next_deadline
from freecell_race.race.forms import ties
from freecell_race.race.forms.teams import TEAMS, team_table
from freecell_race.race.handicaps.handicap import Handicap
from freecell_race.race.room import Room
from freecell_race.race.series import Series, table
from tests.support.evening import Evening
from tests.support.tallies import Tallies, check_views_agree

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
forms = st.sampled_from([{}, {"knockout": True}, {"teams": 2}, {"teams": 3, "rounds": 3}])
from_players = st.sampled_from(
    [c.Join(), c.Leave(), c.Ready(), c.Ready(False), c.Rematch(), c.SetTeam("hearts")]
)
from_hosts = st.one_of(
    st.sampled_from([c.Start(), c.Start(True), c.EndRace(), c.AddBot(), c.NewWatchLink()]),
    st.sampled_from([c.ExtraRound(), c.BalanceTeams()]),
    st.builds(c.Configure, st.builds(dict.__or__, changes, forms)),
    st.builds(c.SetTeam, st.sampled_from(TEAMS), anyone),
    st.builds(c.MakeClose, st.booleans()),
    st.builds(c.SetHandicap, anyone, st.sampled_from([Handicap(1, 1), Handicap(head_start=60)])),
    st.builds(c.Lock, st.booleans()),
    st.builds(c.Remove, anyone),
    st.builds(c.HandOver, anyone),
    st.builds(c.Bar, anyone, st.booleans()),
)
deeds = st.lists(
    st.tuples(people, st.sampled_from(["gains", "is removed", "too fast", "resigns"])), max_size=4
)


@settings(max_examples=150, stateful_step_count=50)
class AnyEvening(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from(["friends", "friends", "quick"]), form=forms)
    def open(self, kind, form):
        self.evening = Evening("ann", "bob", **(form if kind == "friends" else {}))
        self.evening.room.kind = kind
        self.tallies = Tallies()
        self.winners = {}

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

    @precondition(lambda self: self.room.phase != "racing")
    @rule(guests=st.sets(people), before=deeds, first=people, after=deeds)
    def a_race_is_fought(self, guests, before, first, after):
        """Single rules seldom line up as a start, a finish and an answer to it, so this does."""
        for name in sorted(guests):
            self.attempt(name, c.Join())
        self.attempt(self.room.host, c.Start())
        self.evening.wait(10)
        for name, deed in [*before, (first, "finishes"), *after]:
            if self.room.phase != "racing":
                break
            if deed == "gains" and self.can_move(name):
                self.evening.step(name, 20 + NAMES.index(name))
            elif deed == "is removed":
                self.attempt(self.room.host, c.Remove(name))
            elif deed != "gains":
                self.someone_is_done(name, deed)

    @precondition(lambda self: self.room.phase == "racing")
    @rule(name=people, how=st.sampled_from(["finishes", "finishes", "too fast", "resigns"]))
    def someone_is_done(self, name, how):
        self.evening.wait(1)
        if how == "resigns" or not self.can_move(name):
            self.attempt(name, c.Resign(self.room.race.id))
            return
        for _ in range(self.evening.elapsed // 140 if how == "too fast" else 0):
            self.evening.step(name, 0)
        if not self.room.race.is_won:
            self.note_winner(name)
        self.evening.finish(name)

    def can_move(self, name):
        racer = self.room.race.racer(name)
        return (
            self.room.phase == "racing"
            and racer
            and not (racer.ending or racer.absent or racer.held)
        )

    def note_winner(self, name):
        """Notes what the first finisher has won, by scoring a copy in which all else stops."""
        copy = deepcopy(self.evening)
        copy.finish(name)
        copy.wait(7200)
        record = next(each for each in copy.records if each.id == self.room.race.id)
        self.winners[record.id] = name, deepcopy(self.tallies).add(record)

    @precondition(lambda self: self.evening.records)
    @rule(which=st.integers(0, 9), voided=st.booleans(), replay=st.booleans())
    def the_host_voids(self, which, voided, replay):
        records = self.evening.records
        self.attempt(self.room.host, c.Void(records[which % len(records)].id, voided, replay))

    @invariant()
    def ended_races_are_true(self):
        played = zip(self.evening.records, self.evening.history, strict=True)
        for record, round in list(played)[self.tallies.races :]:
            counted = self.tallies.add(record)
            check_views_agree(record, round, counted)
            places = {each.player: (each.excused, each.place) for each in record.results}
            assert all(places[out] > min(places.values()) for out in round.knocked_out)
            assert len(round.teams) != 2 or sum(line.points for line in round.teams) == 100
            self.tallies.check_head_to_heads_agree()
            if record.id in self.winners:
                self.check_the_win_stands(record, counted, *self.winners[record.id])

    def check_the_win_stands(self, record, counted, winner, then):
        before, after = (
            next(each for each in race.players if each.player == winner) for race in (then, counted)
        )
        assert set(before.boards) <= set(after.boards)
        if before.rating and before.rating.after > before.rating.before:
            assert after.rating.after > after.rating.before
            rated = [{e.player for e in race.players if e.rating} for race in (then, counted)]
            assert rated[0] <= rated[1], "Someone who was beaten has escaped the loss"
            assert next(each for each in record.results if not each.bot).player == winner

    @invariant()
    def the_series_table_is_that_of_its_rounds(self):
        if series := self.room.series:
            rounds = [each for each in self.evening.history if each.race in series.races]
            assert not set(series.races) & set(self.room.voided)
            assert len(rounds) <= series.rounds
            assert series.teams == team_table(each.teams for each in rounds)
            if series.knockout:
                self.check_the_knockout(series, rounds)
                return
            recounted = Series(series.rounds, series.races, table(rounds))
            ties.settle(recounted)
            assert sorted(map(astuple, series.table)) == sorted(map(astuple, recounted.table))

    def check_the_knockout(self, series, rounds):
        points = {line.player: line.points for line in series.table if line.played}
        assert points == {line.player: line.points for line in table(rounds)}
        assert [line.place for line in series.table] == sorted(line.place for line in series.table)
        for line in series.table:
            assert line.place == 1 + sum(rival.place < line.place for rival in series.table)
            if line.out_in:
                assert line.player in rounds[line.out_in - 1].knocked_out
        still_in = [line for line in series.table if line.out is None]
        assert all(line.place > 1 for line in series.table if line.out_in)
        if series.table and not series.complete and self.room.phase != "racing":
            assert len(still_in) > 1
            assert not all(line.bot for line in still_in)
            assert all(self.room.player(line.player) for line in still_in)

    @invariant()
    def everyone_has_one_of_the_rooms_teams(self):
        teams = TEAMS[: self.room.settings.teams] or [None]
        assert all(player.team in teams for player in self.room.players)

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
