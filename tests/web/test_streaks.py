"""Solo streaks, through the API and real sockets."""

import asyncio

import httpx
import pytest
import redis

from freecell_race.games import VARIANTS
from freecell_race.race import commands
from freecell_race.race.refusal import Refusal
from freecell_race.store import keys
from tests.support.races import eventually


async def test_tabs_that_ask_at_once_get_one_room_for_each_game(client):
    ann, bo = [await client.create_player(name) for name in ("Ann", "Bo")]
    (code,) = set(await asyncio.gather(*(client.streak_room(ann) for _ in range(5))))
    others = [await client.streak_room(ann, cells=3), await client.streak_room(bo)]
    assert len({code, *others}) == 3
    assert await client.streak_room(ann, variant="freecell", cells=4) == code
    assert await client.streaks(ann) == []


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_game_has_a_streak_on_drawn_deals_without_hints(client, variant):
    ann = await client.create_player("Ann")
    async with client.enter(await client.streak_room(ann, variant=variant), ann) as seat:
        room = seat.room
    assert (room.settings.variant, room.counts, room.settings.hints) == (variant, "all", False)
    assert "extend_streak" in room.can


@pytest.mark.parametrize("asked", [{"deal": 1}, {"hints": True}, {"variant": "patience"}])
async def test_nothing_but_a_game_can_be_chosen(client, asked):
    with pytest.raises(Refusal) as refused:
        await client.streak_room(await client.create_player("Ann"), **asked)
    assert refused.value.code == "malformed"


async def test_a_deal_outlasts_its_connection_and_only_giving_it_up_brings_another(client):
    ann = await client.create_player("Ann")
    code = await client.streak_room(ann)
    async with client.enter(code, ann) as seat:
        await seat.join()
        race = await seat.started()
    (card,) = await client.streaks(ann)
    assert card.lapses_at == race.ends_at
    assert await client.streak_room(ann) == code

    async with client.enter(code, ann) as seat:
        assert (await seat.started()).id == race.id
        for command, why in [
            (commands.Rematch(), "race_running"),
            (commands.Start(), "race_running"),
            (commands.EndRace(), "not_allowed"),
            (commands.Configure({"deal": 1}), "fixed_settings"),
            (commands.AskHint(race.id), "hints_off"),
        ]:
            with pytest.raises(Refusal) as refused:
                await seat.command(command)
            assert refused.value.code == why
        await seat.resign()
        await seat.command(commands.Rematch())
        assert seat.room.phase == "countdown"
    await client.race(race.id)  # Which waits for the ledger.
    (line,) = (await client.profile(ann.id)).races
    assert (line.race, line.for_streak, line.status) == (race.id, True, "resigned")


async def test_a_room_that_has_gone_is_replaced_even_if_its_code_is_in_use(client, redis_url):
    ann, bo = [await client.create_player(name) for name in ("Ann", "Bo")]
    first, taken = await client.streak_room(ann), await client.streak_room(bo)
    with redis.Redis.from_url(redis_url) as store:
        store.delete(keys.of_room(first).room)
        second = await client.streak_room(ann)
        (game,) = store.hkeys(keys.streak_rooms(ann.id))
        store.hset(keys.streak_rooms(ann.id), game, taken)
    assert len({first, second, taken, await client.streak_room(ann)}) == 4


async def test_the_room_is_in_a_players_data_and_goes_with_them(client, server, redis_url):
    ann = await client.create_player("Ann")
    code, headers = await client.streak_room(ann), {"authorization": f"Bearer {ann.token}"}
    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1", headers=headers) as http:
        assert (await http.get("me/data")).json()["rooms"] == [code]
        await http.delete("me")
    with redis.Redis.from_url(redis_url) as store:

        async def forgotten():
            return not store.exists(keys.streak_rooms(ann.id))

        await eventually(forgotten)
