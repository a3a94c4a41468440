from freecell_race.engine import Move
from freecell_race.games import game_for
from freecell_race.protocol.views import RaceView
from freecell_race.race.settings import Settings
from freecell_race.race.steps import Action
from freecell_race.sdk.hand import Hand

KLONDIKE, TURN = game_for("klondike_1"), Action.of(Move("s", "w"))


def test_faces_outlast_a_rejection_and_autoplay_waits_for_them():
    settings, server = Settings(variant="klondike_1"), KLONDIKE.start(1, autoplay=True)
    hand = Hand(RaceView("race", (), (), 0, 0, settings, None, [], server.seen))
    hand.act(TURN)
    hand.act(TURN)
    hand.play_due()
    assert hand.game.home == 2  # The Aces that were dealt face up.

    hand.learn(TURN.apply(server) + TURN.apply(server))  # The second is the Ace of Clubs.
    hand.adopt([TURN, TURN])
    hand.play_due()
    assert (hand.game.home, hand.game.moves) == (3, 2)
    assert [turn.auto for turn in iter(hand.next_unsent, None)] == [False] * 2 + [True] * 3
