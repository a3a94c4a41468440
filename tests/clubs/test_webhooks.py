"""Posting to a chat. The hub may post only to a stand-in on loopback."""

from freecell_race.store import keys
from tests.support.clubs import MINUTE, give_up
from tests.support.races import eventually


async def delivery(club, state):
    await club.until(lambda page: page["webhook"]["delivery"] == state)


async def test_a_race_is_posted_once_with_its_names_as_text(club, client, chat):
    address = chat.new_address()
    await club.ask("PUT", "/webhook", {"address": address, "language": "de-AT"})
    await delivery(club, "delivered")
    loud = await client.create_player("@everyone **x**")
    async with client.enter(club.code, club.host) as ann, client.enter(club.code, loud) as rival:
        await ann.configure(name="Thursday Club", countdown=0)
        for seat in ann, rival:
            await seat.join()
        await ann.start()
        await rival.started()
        await give_up([ann, rival])
    await club.until(lambda page: len(chat.received[address]) > 1 and len(page["members"]) == 2)
    hello, race = chat.received[address]
    assert hello["content"].endswith(f"\nhttps://cards.test/r/{club.code}/club")
    assert race == {
        "content": "Thursday Club\\: Ein Rennen ist zu Ende\\.\n"
        "1\\. Ann\n1\\. \\@\u200beveryone \\*\\*x\\*\\*",
        "allowed_mentions": {"parse": []},
    }


async def test_a_post_is_tried_again_as_the_service_asks(club, chat, clock, store):
    address = chat.new_address() + "/slack"
    chat.answers[address] = [(429, {"Retry-After": "1800"}), None, (503, {})]
    await club.ask("PUT", "/webhook", {"address": address})
    queue, work = keys.jobs(keys.partition_of(club.code))
    (job,) = [id for id, text in store.hgetall(work).items() if club.code.encode() in text]

    async def put_off_for_half_an_hour():
        return store.zscore(queue, job) > clock.now + 25 * MINUTE

    await eventually(put_off_for_half_an_hour)
    await delivery(club, "retrying")
    assert len(chat.received[address]) == 1
    clock.advance_to(int(store.zscore(queue, job)))

    async def done():
        due = store.zscore(queue, job)
        if due and due < clock.now + 4000:  # A wait, since a lease is longer.
            clock.advance_to(int(due))
        return due is None

    await eventually(done)
    assert len(chat.received[address]) == 4
    await delivery(club, "delivered")
    assert chat.received[address][-1]["text"].startswith("Thursday Club will post its results")


async def test_a_redirect_is_not_followed_and_the_address_is_told_to_nobody(
    club, client, chat, hub, store
):
    address, elsewhere = chat.new_address(), chat.new_address()
    chat.answers[address] = [(307, {"Location": elsewhere})]
    await club.ask("PUT", "/webhook", {"address": address})
    await delivery(club, "failed")
    assert (len(chat.received[address]), chat.received[elsewhere]) == (1, [])

    unlisted = address.replace("/hooks/", "/other/")
    refused = await club.send("PUT", "/webhook", {"address": unlisted})
    assert (refused.json()["error"]["code"], chat.received[unlisted]) == ("bad_webhook", [])
    paths = ["", "/calendar.ics", "/api/v1/me/data", f"/api/v1/rooms/{club.code}"]
    told = [(await club.send("GET", path)).text for path in paths]
    assert address.rpartition("/")[2] not in "".join([*told, refused.text, hub.log])
    member = await client.create_player("Bob")
    assert (await club.ask("POST", "/members", by=member))["webhook"] is None
    assert (await club.ask("DELETE", "/webhook"))["webhook"] is None
