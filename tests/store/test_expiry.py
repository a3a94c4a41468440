"""Guests who never raced, races with no person, and the memory budget."""

import pytest
from msgspec import structs

from freecell_race.challenges.challenge import MAX_DAYS, Challenge
from freecell_race.clubs.club import Club
from freecell_race.durations import DAY_MS
from freecell_race.race.challenge_round import ChallengeRound
from freecell_race.race.decide import Decision
from freecell_race.race.refusal import Refusal
from freecell_race.race.settings import Settings
from freecell_race.services import expiry
from freecell_race.services.memory_budget import MemoryBudget, share_used
from freecell_race.sizes import read_size
from freecell_race.store import keys
from freecell_race.store.names import OWED_AT_ONCE
from freecell_race.store.players import TOKEN_LIFE_SECONDS
from freecell_race.store.redis.memory import Memory
from tests.support.evening import Evening
from tests.support.ledgers import ended_race, put


@pytest.fixture
def guest(store, database):
    async def guest(days_ago=91, *, listed=True):
        """Makes a player who came so long ago. An earlier release did not list its guests."""
        person, token = await store.players.create("Guest")
        then = await store.now() - days_ago * DAY_MS
        await database.call("HSET", keys.player(person.id), "created_at", then)
        for device in (await store.players.get(person.id)).devices:
            await database.call(
                "EXPIRE", keys.secret(device), TOKEN_LIFE_SECONDS - days_ago * 86_400
            )
        await store.guests.strike_off(person.id)
        if listed:
            await store.guests.note(person.id, then)
        return person.id, token

    return guest


async def test_only_a_guest_who_stayed_away_and_has_no_stake_expires(store, database, guest):
    names = "away recent returned chatted raced banned recoverable member host unlisted"
    made = {
        x: await guest(89 if x == "recent" else 91, listed=x != "unlisted") for x in names.split()
    }
    ids, now = {name: player for name, (player, _) in made.items()}, await store.now()
    await store.players.renew(made["returned"][1])
    await store.directory.note_name(ids["chatted"], "ROOM", now - DAY_MS)
    await store.races.record(await put(database, ended_race({ids["raced"]: 60}, at=0)))
    await store.guests.note(ids["raced"], 0)  # As a hub of the first release would have left it.
    await store.players.set_banned(ids["banned"], banned=True)
    await store.players.new_recovery_key(ids["recoverable"])
    evening = Evening(ids["host"])
    evening.play_round(ids["host"])
    await store.rooms.commit(None, Decision(evening.room))
    await store.directory.note_name(ids["host"], "ROOM", 0)
    club = Club("ROOM", members=[ids["member"]])
    assert await store.clubs.commit(await store.clubs.load("ROOM"), club, evening.room, [], now)
    await store.clubs.note_member(ids["member"], "ROOM", 0)
    await store.clubs.note_member(ids["away"], "GONE", 0)

    await expiry.sweep(store, None)
    assert {name for name in ids if not await store.players.get(ids[name])} == {"away"}
    assert await store.players.identify(made["away"][1]) is None
    assert [each.player for each in await store.names.owed()] == [ids["away"]]
    assert await store.guests.count() == len(["recent", "returned", "chatted"])
    assert await store.ledger.length() == 1


async def test_a_challenger_is_remembered_until_they_lapse_after_its_closing(store, database):
    now = await store.now()
    for id, days in ("late", MAX_DAYS), ("soon", 1):
        challenge = Challenge.of(id, "ann", Settings(), now + days * DAY_MS, now)
        await store.directory.note_challenge("ann", challenge)
    lapses_at = await store.directory.seen_at("ann") + expiry.KEEP_GUESTS_MS
    assert await database.call("PEXPIRETIME", keys.challenges_of("ann")) >= lapses_at


async def test_a_new_player_is_a_guest_until_they_race(store, database):
    person, _ = await store.players.create("Ann")
    assert await store.guests.unseen_since(await store.now(), 10) == [person.id]
    await store.races.record(await put(database, ended_race({person.id: 60}, at=0)))
    assert await store.guests.count() == 0


async def test_what_was_stored_without_an_expiry_goes_only_when_pruned(store, database, guest):
    (old, _), (young, _) = await guest(listed=False), await guest(5, listed=False)
    now, races = await store.now(), []
    for at, bot in (0, True), (now, True), (0, False):
        race = ended_race({"bot-steady-1" if bot else "ann": 60}, at=at)
        race.results[0].bot = bot
        races.append(await put(database, race))
    await store.migration.advance()

    async def left():
        found = [race for race in races if await store.races.get(race)]
        return found, set(await store.players.get_many([old, young]))

    await expiry.sweep(store, None)
    assert await expiry.prune(store, dry_run=True) == expiry.Pruned(races=1, guests=1)
    assert await left() == (races, {old, young})
    assert await expiry.prune(store) == expiry.Pruned(races=1, guests=1)
    assert await left() == (races[1:], {young})
    assert await database.call("PTTL", keys.race(races[1])) > 0
    assert (await store.guests.count(), await store.records.count_replays()) == (1, 1)


async def test_the_names_of_many_expired_guests_are_erased_a_few_at_a_time(store):
    for guest in range(OWED_AT_ONCE + 1):
        await store.guests.note(f"gone-{guest}", 0)
    await expiry.sweep(store, None)
    shares = []
    while owed := await store.names.owed():
        shares.append(len(owed))
        for renaming in owed:
            await store.names.strike_off(renaming)
    assert shares == [OWED_AT_ONCE, 1]


async def test_a_pruned_race_whose_runs_are_lent_still_ages(store, database):
    race = ended_race({"bot-steady-1": 60}, at=0)
    race.results[0].bot = True
    own = keys.of_record(await put(database, race))
    await store.migration.advance()
    await database.call("SADD", own.lent, race.id)
    await expiry.prune(store)
    assert await database.call("EXISTS", own.summary, own.replay) == 1
    await expiry.sweep(store, 7)
    assert await database.call("EXISTS", own.replay, own.lent) == 0


async def test_a_limit_on_replays_counts_from_when_a_challenge_closes(store, database):
    now, races = await store.now(), []
    for days_ago, closes_in in (8, None), (6, None), (30, 1), (30, -6), (30, -8):
        race = ended_race({"ann": 60}, at=now - days_ago * DAY_MS)
        challenge = closes_in and ChallengeRound("id", 1, 1, now + closes_in * DAY_MS)
        races.append(await put(database, structs.replace(race, challenge=challenge)))
    await store.migration.advance()

    async def gone():
        return [(await store.races.get(race)).replay_gone for race in races]

    await expiry.sweep(store, None)
    assert not any(await gone())
    await expiry.sweep(store, 7)
    assert await gone() == [True, False, False, False, True]


async def test_a_budget_warns_then_refuses_then_relents(store, caplog):
    budget, refusals = MemoryBudget(store, 100_000_000), []
    for share in 0.5, 0.85, 0.85, 0.95, 0.5:

        async def memory(share=share):
            return [Memory(1000, None), Memory(int(share * 100_000_000), None)]

        store.memory = memory
        await budget.review()
        try:
            budget.require_space()
        except Refusal as refusal:
            refusals.append((share, refusal.code))
    assert refusals == [(0.95, "storage_full")]
    assert [each.split()[2] for each in caplog.messages] == ["85%", "95%", "50%"]


def test_the_budget_is_maxmemory_unless_it_is_set_lower():
    shares = [share_used([Memory(50, 100)], budget) for budget in (None, 1000, 50)]
    assert (shares, share_used([Memory(50, None)], None)) == ([0.5, 0.5, 1], None)


def test_sizes_are_read_as_people_write_them():
    texts = "1500000000", "1.5GB", " 1.5 gb ", "1500m", "1500000kB"
    assert {read_size(text) for text in texts} == {1_500_000_000}
    assert read_size("512MiB") == 2**29
    for text in "", "0", "-1GB", "1,5GB", "lots", "1e9", "2 GBs", "１GB":  # noqa: RUF001
        with pytest.raises(ValueError, match="such as 500MB"):
            read_size(text)
