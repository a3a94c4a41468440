import asyncio
import re
import sys
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs/sdk.md"
BOT = re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]


async def test_the_manuals_bot_wins_a_race(client, server):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann, deal=617, countdown=0, grace=0)
    async with client.enter(code, ann) as host:
        await host.join()
        await host.ready()
        bot = await asyncio.create_subprocess_exec(
            sys.executable, "-c", BOT, server.url, code, "0", stdout=asyncio.subprocess.PIPE
        )
        printed, _ = await bot.communicate()
    assert printed.decode().splitlines() == ["1. Robot", "2. Ann"]
