from typing import get_args

import pytest

from freecell_race.race import chat
from freecell_race.race.commands import (
    Bar,
    Configure,
    Connect,
    EndRace,
    HandOver,
    HostCommand,
    Join,
    Lock,
    Mute,
    Ready,
    Remove,
    Start,
)
from freecell_race.race.refusal import Refusal
from freecell_race.race.room import Person
from tests.support.evening import Evening


@pytest.mark.parametrize("kind", get_args(HostCommand))
def test_a_host_command_is_refused_to_anyone_else(kind):
    command = kind(*["ann"] * (len(kind.__struct_fields__) - len(kind.__struct_defaults__)))
    assert Evening("ann", "bob").refusal("bob", command) == "not_host"


def test_the_host_can_start_without_the_absent_who_keep_their_seats():
    evening = Evening("ann", "bob", countdown=0)
    evening.drop("bob")
    evening.wait(3)
    evening.do("ann", Start(without_absent=True))
    assert [racer.id for racer in evening.room.race.racers] == ["ann"]
    assert evening.room.player("bob")


def test_someone_removed_may_return_but_someone_barred_may_not_until_forgiven():
    evening = Evening("ann", "bob")
    evening.do("ann", Remove("bob"))
    assert evening.refusal("bob", Join()) is None
    evening.start()
    evening.do("ann", Bar("bob"))
    assert evening.room.race.racer("bob").ending.outcome == "resigned"
    assert evening.refusal("bob", Join()) == "barred"
    evening.do("ann", Bar("bob", barred=False))
    assert evening.refusal("bob", Join()) is None


def test_a_locked_room_keeps_its_players_and_seats_nobody_new():
    evening = Evening("ann", "bob")
    evening.do("ann", Lock())
    assert (evening.refusal("bob", Join()), evening.refusal("cy", Join())) == (None, "room_locked")


@pytest.mark.parametrize(("command", "told"), [(Mute("bob"), "muted"), (Bar("bob"), "barred")])
def test_the_muted_and_the_barred_cannot_speak(command, told):
    evening = Evening("ann", "bob")
    evening.do("ann", command)
    with pytest.raises(Refusal, match=told):
        chat.speaker(evening.room, Person("bob", "bob"))


def test_a_role_that_was_handed_over_does_not_come_back():
    evening = Evening("ann", "bob")
    evening.do("ann", HandOver("bob"))
    evening.do("ann", Connect(take_seat=True), connection="reloaded")
    assert evening.room.host == "bob"


def test_a_stand_in_cannot_take_the_room_from_its_owner():
    evening = Evening("ann", "bob", "cy")
    evening.drop("ann")
    evening.wait(60)
    assert evening.refusal("bob", Bar("ann")) == "not_allowed"
    evening.do("bob", HandOver("cy"))
    assert evening.room.host == "cy"
    evening.do("ann", Connect(take_seat=True))
    assert evening.room.host == "ann"


def test_ending_a_race_scores_it_as_it_stands():
    evening = Evening("ann", "bob")
    evening.start()
    evening.step("bob", 7)
    evening.do("ann", EndRace())
    assert evening.places == [(1, "bob", "timed_out"), (2, "ann", "timed_out")]
    assert evening.records[0].cut_short


def test_a_countdown_that_is_called_off_does_not_start_again_by_itself():
    evening = Evening("ann", "bob")
    evening.do("ann", Ready())
    evening.do("bob", Ready())
    evening.do("ann", EndRace())
    evening.wait(60)
    assert evening.room.phase == "lobby"


def test_a_room_can_be_renamed_even_in_a_race():
    evening = Evening("ann")
    evening.start()
    evening.do("ann", Configure({"name": " Friday  club "}))
    assert evening.room.settings.name == "Friday club"
    assert evening.refusal("ann", Configure({"cells": 2})) == "race_running"


def test_a_spectator_cannot_speak_under_a_players_name():
    assert chat.speaker(Evening("ann").room, Person("other", "Ann")).name == "Ann (2)"
