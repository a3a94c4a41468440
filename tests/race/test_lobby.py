from freecell_race.race.commands import Configure, Join, Leave, Ready, Rematch, Resign, Start
from tests.support.evening import Evening


def test_a_race_starts_when_two_are_seated_and_all_are_ready():
    evening = Evening("ann", "bob")
    evening.do("ann", Ready())
    assert evening.room.phase == "lobby"
    evening.do("bob", Ready())
    evening.wait(4.999)
    assert evening.room.phase == "countdown"
    evening.wait(0.001)
    assert evening.room.phase == "racing"


def test_one_ready_player_waits_but_the_host_may_start_alone():
    evening = Evening("ann")
    evening.do("ann", Ready())
    assert evening.room.phase == "lobby"
    evening.start()
    assert [racer.id for racer in evening.room.race.racers] == ["ann"]


def test_a_first_race_waits_for_an_owner_who_is_away_sending_the_link():
    evening = Evening("ann", "bob", "cy")
    evening.do("ann", Join(wait_for_me=True))
    evening.drop("ann")
    for name in "bob", "cy":
        evening.do(name, Ready())
    evening.wait(600)
    assert (evening.room.phase, evening.room.host) == ("lobby", "bob")
    evening.start()
    evening.wait(900)
    for name in "bob", "cy":
        evening.do(name, Rematch())
    assert evening.room.phase == "countdown"


def test_an_owner_who_did_not_ask_is_not_waited_for():
    evening = Evening("ann", "bob")
    evening.drop("ann")
    evening.do("bob", Ready())
    evening.wait(3)
    assert evening.room.phase == "countdown"


def test_readiness_can_be_taken_back():
    evening = Evening("ann", "bob")
    evening.do("ann", Ready())
    evening.do("ann", Ready(ready=False))
    evening.do("bob", Ready())
    assert evening.room.phase == "lobby"


def test_only_the_host_starts_and_configures_and_only_players_are_ready():
    evening = Evening("ann", "bob")
    assert evening.refusal("bob", Start()) == "not_host"
    assert evening.refusal("bob", Configure({})) == "not_host"
    assert evening.refusal("cy", Ready()) == "not_seated"
    assert evening.refusal(None, Join()) == "no_identity"


def test_a_full_room_refuses_a_newcomer_but_not_a_player_who_returns():
    evening = Evening("ann", "bob", seats=2)
    assert evening.refusal("cy", Join()) == "room_full"
    assert evening.refusal("bob", Join()) is None
    assert evening.refusal("ann", Configure({"seats": 1})) == "bad_settings"


def test_new_settings_need_everyone_to_be_ready_again():
    evening = Evening("ann", "bob")
    evening.do("bob", Ready())
    evening.do("ann", Configure({"cells": 2}))
    assert (evening.room.settings.cells, evening.room.player("bob").ready) == (2, False)


def test_a_countdown_that_everyone_leaves_is_called_off():
    evening = Evening("ann")
    evening.do("ann", Start())
    evening.do("ann", Leave())
    assert (evening.room.phase, evening.room.race) == ("lobby", None)
    assert evening.refusal("ann", Start()) == "nobody_seated"


def test_a_late_arrival_is_seated_for_the_next_race():
    evening = Evening("ann")
    evening.start()
    evening.do("bob", Join())
    assert evening.room.race.racer("bob") is None
    evening.do("ann", Resign(evening.room.race.id))
    evening.start()
    assert evening.room.race.racer("bob")


def test_a_rematch_returns_to_the_lobby_ready_and_keeps_the_results():
    evening = Evening("ann", "bob")
    evening.start()
    assert evening.refusal("bob", Rematch()) == "race_running"
    evening.wait(900)
    evening.do("bob", Rematch())
    assert (evening.room.phase, evening.room.race, len(evening.places)) == ("lobby", None, 2)
    evening.do("ann", Rematch())
    assert evening.room.phase == "countdown"
