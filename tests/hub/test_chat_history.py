from freecell_race.protocol.chat_history import KEPT_BY_CLIENT, KEPT_BY_ROOM
from freecell_race.protocol.to_client import Chat
from freecell_race.protocol.to_server import React
from freecell_race.sdk import Client
from freecell_race.sdk.state import RoomState


async def test_reactions_push_no_typed_line_out_of_a_hubs_copy_or_redis(client, second_server):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann)
    typed = [f"Line {n}" for n in range(52)]
    async with client.enter(code, ann) as speaker, Client(second_server.url) as other_hub:
        for text in typed:
            await speaker.say(text)
        for _ in range(60):
            await speaker.command(React("🔥"))
        for hub in (client, other_hub):
            async with hub.enter(code) as newcomer:
                texts = [line.text for line in newcomer.chat]
                assert texts == typed[2:] + ["🔥"] * KEPT_BY_ROOM.reactions


def test_the_python_clients_chat_stops_growing():
    state = RoomState()
    for n in range(1000):
        state.update(Chat("ann", "Ann", str(n), n, reaction=n >= 300))
    assert len(state.chat) == sum(KEPT_BY_CLIENT)
    assert [line.at for line in state.chat] == [*range(100, 300), *range(950, 1000)]
