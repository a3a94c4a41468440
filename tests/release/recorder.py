"""Plays an evening on the first release, and records what it stored and answered.

scripts/record-first-release runs it in that release's tree, so the imports are that release's.
"""

import asyncio
import gzip
import json
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import httpx
import msgspec
import redis
from playwright.async_api import async_playwright

from freecell_race.engine import Rules, deal
from freecell_race.protocol.accounts import Credentials
from freecell_race.protocol.to_server import React
from freecell_race.race import commands
from freecell_race.sdk import Client
from freecell_race.solver import as_entered, solve
from freecell_race.store.local import local_redis
from tests.browser.room import Room
from tests.browser.table import Table, layout_of, notation, under_autoplay
from tests.support.chromium import find_chromium
from tests.support.cli import run
from tests.support.oracle import solution
from tests.support.races import play
from tests.support.redises import contents
from tests.support.server import Server

FOLDER = Path(__file__).with_name("format-1")
_CENTURY_MS = 100 * 365 * 86_400_000
_HUMAN_SECONDS_A_MOVE = 0.17
_CALL = """async ([module, name, method, values]) => {
    const entry = document.querySelector("script[type=module]").src;
    const exported = (await import(new URL(`../../${module}`, entry)))[name];
    await (method ? exported[method](...values) : exported(...values));
}"""


def winning_line(seat):
    board = seat.game.board
    return as_entered(board, solve(board).moves, autoplay=seat.race.settings.autoplay)


async def race(finishers, quitter=None):
    """Has these seats finish in order at a person's pace, and another give up halfway."""
    seats = [*finishers, *filter(None, [quitter])]
    for seat in seats:
        await seat.started()
    line = winning_line(seats[0])
    for seat in seats:
        await play(seat, line[:3])
        seat.undo()
        await play(seat, line[2 : len(line) // 2 if seat is quitter else -1])
    await asyncio.sleep(len(line) * _HUMAN_SECONDS_A_MOVE)
    for seat in finishers:
        await play(seat, line[-1:])
        await asyncio.sleep(0.2)
    if quitter:
        await quitter.resign()
    for seat in seats:
        await seat.finished()
    return seats[0].results_race


class Evening:
    def __init__(self, client, http, redis_url):
        self.client, self.http, self.redis_url = client, http, redis_url
        self.players, self.rooms, self.races, self.facts = {}, {}, {}, {}

    @asynccontextmanager
    async def seated(self, room, *names):
        async with AsyncExitStack() as stack:
            entering = (self.client.enter(self.rooms[room], self.players[each]) for each in names)
            seats = [await stack.enter_async_context(each) for each in entering]
            for seat in seats:
                await seat.join()
            yield seats

    async def open(self, room, host, **settings):
        self.rooms[room] = await self.client.create_room(
            self.players[host], countdown=0, **settings
        )

    async def ask(self, method, path, name=None):
        headers = {"Authorization": f"Bearer {self.players[name].token}"} if name else {}
        return (await self.http.request(method, path, headers=headers)).raise_for_status()

    def operate(self, *arguments):
        run(*arguments, "--redis", self.redis_url).check_returncode()

    async def club(self):
        """Two rounds of a series of three, and one that the host voids."""
        await self.open("club", "Ann", name="Friday club ♣", rounds=3, listed=True)
        async with (
            self.seated("club", "Ann", "Zoë", "Cy") as (ann, zoe, cy),
            self.client.enter(self.rooms["club"], self.players["Eve"]) as eve,
        ):
            await ann.add_bot("casual")
            await zoe.say("Good luck <3 ♣")
            await cy.command(React("🔥"))
            await eve.say("Let me in")
            await ann.command(commands.Bar(self.players["Eve"].id))
            await ann.command(commands.Mute(self.players["Cy"].id))
            await ann.command(commands.Lock())
            for name, finishers, quitter in [
                ("round 1", [ann, zoe], cy),
                ("voided round", [cy, ann], zoe),
                ("round 2", [zoe, ann], cy),
            ]:
                await ann.start()
                self.races[name] = await race(finishers, quitter)
                if name == "voided round":
                    await ann.command(commands.Void(self.races[name]))
            self.facts["watch_key"] = ann.room.hosting.watch_key

    async def other_rooms(self):
        await self.open("bakers", "Dee", variant="bakers", cells=6)
        async with self.seated("bakers", "Dee", "Eve", "Zoë") as (dee, eve, zoe):
            await dee.say("Forget that I was here")
            await dee.start()
            self.races["bakers"] = await race([eve, dee], zoe)
        await self.open("eight off", "Cy", variant="eight_off", boards="sealed")
        async with self.seated("eight off", "Cy", "Finn") as (cy, finn):
            await cy.start()
            self.races["voided by the operator"] = await race([cy], finn)

    async def alone(self):
        for name in "Ann", "Zoë":
            self.rooms[f"daily {name}"] = await self.client.attempt_daily(self.players[name])
            async with self.seated(f"daily {name}", name) as seats:
                self.races[f"daily {name}"] = await race(seats)
        self.facts["day"] = (await self.client.daily()).today.day.isoformat()
        self.rooms["solo"] = await self.client.solo_run(self.players["Cy"], deal=617)
        async with self.seated("solo", "Cy") as seats:
            self.races["solo"] = await race(seats)

    async def ghosts(self):
        finn = self.players["Finn"]
        self.rooms["ghosts"] = await self.client.race_ghosts(finn, self.races["round 1"])
        async with self.seated("ghosts", "Finn") as seats:
            if seats[0].room.phase == "lobby":
                await seats[0].start()
            self.races["ghosts"] = await race(seats)

    async def accounts(self):
        self.facts["recovery_key"] = (await self.ask("POST", "me/recovery-key", "Ann")).json()[
            "key"
        ]
        self.facts["link"] = (await self.ask("POST", "me/link", "Zoë")).json()["secret"]
        self.operate("ban", self.players["Eve"].id)
        self.operate("ban", self.players["Cy"].id)
        self.operate("unban", self.players["Cy"].id)
        self.operate("void", self.races["voided by the operator"])
        await self.ask("DELETE", "me", "Dee")

    async def answers(self):
        ids = {name: each.id for name, each in self.players.items() if name not in ("Dee", "Eve")}
        asked = [
            *((f"races/{each}", "Ann") for each in self.races.values()),
            *((f"players/{each}", None) for each in ids.values()),
            *((f"players/{each}/races", None) for each in ids.values()),
            (f"players/{ids['Ann']}/rivals/{ids['Zoë']}", None),
            *((f"rooms/{each}", None) for name, each in self.rooms.items() if "daily" not in name),
            *((f"rooms/{self.rooms[each]}/history", None) for each in ("club", "bakers", "ghosts")),
            (f"rooms/{self.rooms['club']}/table.json", None),
            (f"rooms/{self.rooms['club']}/table.csv", None),
            *(
                (f"leaderboards/{board}?{rules}", "Ann")
                for board in ("rating", "wins", "time", "moves", "streak")
                for rules in ("variant=freecell", "variant=bakers&cells=6", "variant=eight_off")
            ),
            ("leaderboards/time?deal=617", None),
            (f"leaderboards/daily?day={self.facts['day']}", "Ann"),
            *((path, "Ann") for path in ("me", "me/account", "me/data")),
            ("me", "Eve"),
        ]
        answers = []
        for path, name in asked:
            response = await self.ask("GET", path, name)
            body = response.text if path.endswith(".csv") else response.json()
            answers.append({"path": path, "as": name, "answer": body})
        return answers


async def practise(page, evening):
    """Wins one game, leaves another unfinished, and changes every preference."""
    table, opening = Table(page), deal(1, Rules.of())
    await page.goto("/?deal=1")
    for move in under_autoplay(opening, solution()):
        await table.key_move(move)
    await page.get_by_role("dialog", name="You won").wait_for()
    await page.reload()
    menu = await table.open_menu()
    await menu.get_by_label("Autoplay safe cards").uncheck()
    await menu.get_by_role("button", name="Close").click()
    for move in notation("6a 6b 1c"):
        await table.key_move(move)
    await table.tool("Undo").click()
    preferences = {"oneTap": False, "fourColours": True, "sound": False}
    for call in [
        ["table/preferences.js", "prefer", None, [preferences]],
        ["pages/practice/drawing.js", "difficulty", "write", ["hard"]],
        ["pages/room/muting.js", "mutedForMe", "set", [evening.players["Zoë"].id, True]],
    ]:
        await page.evaluate(_CALL, call)


async def record(server, redis_url):
    async with (
        Client(server.url) as client,
        httpx.AsyncClient(base_url=f"{server.url}/api/v1") as http,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        context = await browser.new_context(base_url=server.url)
        evening = Evening(client, http, redis_url)
        made = await context.request.post("/api/v1/players", data={"name": "Ann"})
        evening.players["Ann"] = Credentials(**await made.json())
        for name in "Zoë", "Cy", "Dee", "Eve", "Finn":
            evening.players[name] = await client.create_player(name)
        page, tab = await context.new_page(), await context.new_page()
        await asyncio.gather(evening.club(), evening.other_rooms(), evening.alone())
        await evening.ghosts()
        await evening.accounts()
        await practise(page, evening)

        # A second tab is another player, and is done with a room's results.
        await tab.goto("/")
        await tab.evaluate(_CALL, ["net/identity.js", "identity", "becomeAnother", ["Gus"]])
        gus = await Room.visit(tab, evening.rooms["eight off"])
        await gus.button("Take a seat").click()
        await gus.button("Back to lobby").click()

        async with evening.seated("club", "Ann", "Zoë", "Cy") as (host, zoe, cy):
            await host.start()
            await zoe.started(), await cy.started(), await host.started()
            await host.__aexit__()
            line = winning_line(zoe)
            await play(zoe, line[:20])
            await play(cy, line[:5])
            await cy.resign()
            ann = await Room.visit(page, evening.rooms["club"])
            for move in line[:3]:
                await ann.table.key_move(move)
            await cy.until(lambda: sum(s.player == host.room.host for s in cy.played) == 3)
            answers = await evening.answers()
            evening.facts |= {
                "now": (await client.daily()).now,
                "race_under_way": zoe.race.id,
                "line": [[move.source, move.target, move.count] for move in line],
            }
            await asyncio.to_thread(save_store, redis_url)
            server.kill()
        # Two moves that only the browser has.
        for move in line[3:5]:
            await ann.table.key_move(move)
        game = zoe.game
        game.restart()
        for move in line[:5]:
            game.play(move)
        await ann.table.expect(game.board)
        kept = {
            "cookies": await context.cookies(),
            "localStorage": await page.evaluate("({ ...localStorage })"),
            "sessionStorage": {
                name: await each.evaluate("({ ...sessionStorage })")
                for name, each in (("Ann", page), ("Gus", tab))
            },
            "board": layout_of(game.board),
        }
        await browser.close()
    players = msgspec.to_builtins(evening.players)
    facts = evening.facts | {"players": players, "rooms": evening.rooms, "races": evening.races}
    for name, value in ("evening", facts), ("browser", kept):
        (FOLDER / f"{name}.json").write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")
    (FOLDER / "answers.json.gz").write_bytes(gzip.compress(json.dumps(answers).encode()))


def save_store(redis_url):
    """Writes every key twice: as Redis has it, and as the release backs it up."""
    with redis.Redis.from_url(redis_url) as store:
        for key in set(store.scan_iter()):
            if b":hub:" not in key and (expires_at := store.pexpiretime(key)) > 0:
                store.pexpireat(key, expires_at + _CENTURY_MS)
        keys = [
            [key, store.type(key), expires_at, value]
            for key, (expires_at, value) in sorted(contents(store).items())
            if b":hub:" not in key
        ]
    (FOLDER / "store.json.gz").write_bytes(gzip.compress(json.dumps(_as_text(keys)).encode()))
    run("backup", FOLDER / "evening.backup", "--redis", redis_url, "--force").check_returncode()


def _as_text(value):
    if isinstance(value, dict):
        return {_as_text(key): _as_text(each) for key, each in value.items()}
    if isinstance(value, list | tuple | set):
        return list(map(_as_text, value))
    return value.decode() if isinstance(value, bytes) else value


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        local_redis(Path(folder), print) as url,
        Server("--redis", url, "--no-rate-limits", "--timezone", "Europe/Lisbon") as hub,
    ):
        asyncio.run(record(hub, url))
