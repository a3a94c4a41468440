"""A solo streak's deal through an outage that is longer than its whole clock."""

from redis import Redis

from freecell_race.sdk import Client
from freecell_race.solver import as_entered
from tests.support import redises
from tests.support.clocked_hub import Clock, ClockedHub
from tests.support.clubs import HOUR
from tests.support.hidden_races import drawn_deal, winning_line


async def test_a_deal_that_would_have_lapsed_in_an_outage_can_still_be_solved(tmp_path):
    with (
        redises.single(tmp_path, "installed") as redis,
        ClockedHub(redis.url) as hub,
        Redis.from_url(redis.url) as store,
    ):
        async with Client(hub.url) as client:
            clock, ann = Clock(store), await client.create_player("Ann")
            async with client.enter(await client.streak_room(ann), ann) as seat:
                await seat.join()
                clock.advance_to(seat.room.starts_at)
                race, board = await seat.started(), seat.game.board
                line = await winning_line("freecell", await drawn_deal(redis.url, seat.room.code))
                first, *rest = as_entered(board, line, autoplay=True)
                seat.play(first)
                await seat.stored()

                hub.kill()
                clock.advance_to(race.ends_at + HOUR)
                hub.start()
                await seat.until(lambda: seat.room.ends_at > clock.now + HOUR)
                for move in rest:
                    seat.play(move)
                assert [each.outcome for each in await seat.finished()] == ["finished"]
            (card,) = await client.streaks(ann)
            assert (card.current, card.lapses_at) == (1, None)
