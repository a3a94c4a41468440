from freecell_race.race.commands import Connect, Join, Leave, Ready, Resign
from tests.support.evening import Evening


def test_someone_away_keeps_their_seat_and_does_not_block_the_start():
    evening = Evening("ann", "bob", "cy", countdown=0)
    evening.do("ann", Ready())
    evening.do("bob", Ready())
    evening.drop("cy")
    assert evening.room.phase == "lobby"
    evening.wait(3)
    assert not evening.room.is_present("cy")
    assert evening.room.race.racer("cy")


def test_a_reload_is_not_an_absence():
    evening = Evening("ann", "bob")
    evening.do("bob", Ready())
    evening.drop("ann")
    evening.wait(1)
    evening.do("ann", Connect(take_seat=True), connection="reloaded")
    evening.wait(600)
    assert (evening.room.phase, evening.room.host) == ("lobby", "ann")


def test_closing_the_first_of_two_tabs_leaves_one_seat_still_online():
    evening = Evening("ann")
    evening.do("ann", Connect(take_seat=True), connection="second")
    evening.drop("ann")
    evening.wait(60)
    assert [player.connection for player in evening.room.players] == ["second"]
    assert evening.room.is_present("ann")


def test_an_absent_hosts_role_passes_on_after_a_minute_and_returns_with_them():
    evening = Evening("ann", "bob", "cy")
    evening.drop("ann")
    evening.drop("bob")
    evening.wait(59)
    assert evening.room.host == "ann"
    evening.wait(1)
    assert evening.room.host == "cy"
    evening.do("ann", Connect(take_seat=True))
    assert evening.room.host == "ann"


def test_spectators_leave_no_mark_on_the_room():
    evening = Evening("ann")
    before = evening.room
    evening.do("stranger", Connect(take_seat=True))
    assert evening.room == before


def test_a_race_does_not_wait_for_someone_who_never_came_and_they_score_no_point():
    evening = Evening("ann", "bob")
    evening.drop("bob")
    evening.start()
    evening.finish("ann")
    assert evening.room.phase == "results"
    assert [(score.player, score.points) for score in evening.history[0].scores] == [("ann", 1)]


def test_last_weeks_players_leave_room_for_this_weeks():
    evening = Evening("ann", "bob", seats=2)
    evening.drop("bob")
    evening.wait(3600)
    assert evening.refusal("cy", Join()) == "room_full"
    evening.wait(7 * 86_400)
    assert evening.refusal("cy", Join()) is None


def test_a_tab_that_only_watches_cannot_end_the_game_in_another():
    evening = Evening("ann")
    evening.start()
    evening.do("ann", Connect(take_seat=True), connection="newer")
    for command in (Resign(evening.room.race.id), Leave()):
        assert evening.refusal("ann", command) == "displaced"
