"""A program written for the first release's Python client. The tests run it on that client."""

import asyncio
import json
import sys

from freecell_race.engine import GameError
from freecell_race.protocol.to_server import React
from freecell_race.race import commands
from freecell_race.sdk import Client, Refusal
from freecell_race.solver import as_entered, solve


def win(seat):
    board = seat.game.board
    for move in as_entered(board, solve(board).moves, autoplay=True):
        seat.play(move)


async def evening(client):
    """Uses every method of the client, and gives what it saw."""
    ann, bo, cy = [await client.create_player(name) for name in ("Ann", "Bo", "Cy")]
    code = await client.create_room(ann, deal=1, countdown=0, rounds=2, hints=True)
    async with (
        client.enter(code, ann) as host,
        client.enter(code, bo) as guest,
        client.enter(code, cy) as third,
        client.watch(host.room.hosting.watch_key) as watcher,
    ):
        for seat in host, guest, third:
            await seat.join()
        await guest.ready()
        await guest.say("Hello")
        await guest.command(React("🔥"))
        await host.add_bot("casual")
        await host.start()
        for seat in host, guest, third, watcher:
            race = await seat.started()
        guest.play((await guest.hint()).move.move)
        guest.undo()
        try:
            guest.undo()
        except GameError:
            await guest.resign()
        await host.command(commands.Remove(cy.id))
        win(host)
        results = await watcher.finished()
        await third.finished()
        await host.finished()
        await host.command(commands.Void(race.id))
        await host.command(commands.HandOver(bo.id))
        await guest.rematch()
        await guest.configure(variant="bakers")
        await host.leave()
        await watcher.until(lambda: watcher.room.settings.variant == "bakers")
        chat = [line.text for line in watcher.chat]
    for room in await asyncio.gather(
        client.race_ghosts(ann, race.id),
        client.quick_match(ann),
        client.attempt_daily(ann),
        client.solo_run(ann, deal=1),
    ):
        async with client.enter(room, ann):
            pass
    await client.leaderboard("rating", ann)
    await client.daily(ann)
    report = await client.race(race.id)
    return {
        "winner": results[0].name,
        "outcomes": {each.name: each.outcome for each in report.results if not each.bot},
        "chat": chat,
        "voided": (await client.history(code)).voided == [race.id],
        "races": (await client.profile(ann.id)).total_races,
    }


async def look(client, player, code, race):
    """Looks at a player who has raced in a later release's variant."""

    async def enter():
        async with client.enter(code):
            pass

    refusals = await asyncio.gather(enter(), client.race(race), return_exceptions=True)
    profile = await client.profile(player)
    return {
        "refusals": [each.code if isinstance(each, Refusal) else repr(each) for each in refusals],
        "races": [each.variant for each in profile.races],
    }


async def main(url, task, *arguments):
    async with Client(url) as client:
        print(json.dumps(await {"evening": evening, "look": look}[task](client, *arguments)))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
