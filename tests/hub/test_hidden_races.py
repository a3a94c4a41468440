"""Races of Klondike and Spider, over real sockets."""

import pytest

from freecell_race.engine import MAX_DEAL
from freecell_race.games import game_for
from tests.support.hidden_play import HIDDEN
from tests.support.hidden_races import drawn_deal, play_in_turn, winning_line
from tests.support.races import racing


@pytest.mark.parametrize("variant", HIDDEN)
async def test_a_drawn_deal_is_raced_to_its_finish(client, redis_url, variant):
    game = game_for(variant)
    async with (
        racing(client, "Ann", "Bob", variant=variant, deal=None, boards="open") as race,
        client.enter(race.code) as spectator,
    ):
        (ann, bob), winner = race.seats, race.players[0].id
        deal = await drawn_deal(redis_url, race.code)
        assert deal > MAX_DEAL
        assert (ann.race.deal, ann.race.columns, ann.race.shown) == (None, (), game.opening(deal))
        await play_in_turn(ann, line := await winning_line(variant, deal))
        await spectator.until(lambda: spectator.racers[winner].outcome)
        assert spectator.game_of(winner).won
        assert bob.faces == dict(game.opening(deal))
        await bob.resign()
        first, _ = await ann.finished()
        assert (first.home, first.moves, first.progress) == (game.cards, len(line), 100)
        await bob.finished()
        assert bob.faces == dict(enumerate(game.deck(deal)))
    report = await client.race(race.race)
    assert (report.deal, dict(report.shown)) == (deal, bob.faces)
