import gzip
import json
import os
import stat

import pytest
import redis

from freecell_race import engine
from freecell_race.sdk import Client
from freecell_race.store import Store, keys
from freecell_race.store.local import local_redis
from freecell_race.store.store import RESTORING
from tests.support.cli import one_line, run
from tests.support.oracle import DATA, solution
from tests.support.races import play, racing
from tests.support.redises import contents
from tests.support.server import Server

FIRST_FORMAT = DATA / "format-1.backup"


def succeeds(*arguments, **options):
    result = run(*arguments, **options)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.fixture
def empty_redis(tmp_path):
    with local_redis(tmp_path / "empty", print) as url, redis.Redis.from_url(url) as client:
        yield url, client


async def test_a_race_backed_up_while_it_runs_is_finished_on_another_store(own_server, tmp_path):
    file, line = tmp_path / "my backup", solution()
    async with Client(own_server.url) as client, racing(client, "Ann") as race:
        await play(race.seats[0], line[:30])
        succeeds("backup", file, "--data-dir", tmp_path / "data")
        await play(race.seats[0], line[30:40])
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    succeeds("restore", file, "--data-dir", tmp_path / "new")
    with Server("--data-dir", tmp_path / "new") as server:
        async with Client(server.url) as client, client.enter(race.code, race.players[0]) as seat:
            assert seat.hand.stored == 30
            await play(seat, line[30:])
            assert (await seat.finished())[0].moves == len(line)


async def test_the_first_formats_backup_still_restores_replays_and_ranks(tmp_path):
    succeeds("restore", FIRST_FORMAT, "--data-dir", tmp_path)
    pieces = map(json.loads, gzip.decompress(FIRST_FORMAT.read_bytes()).splitlines())
    ((race_id,),) = next(each["rows"] for each in pieces if each.get("key") == keys.RECORDED)
    with Server("--data-dir", tmp_path) as server:
        async with Client(server.url) as client:
            race = await client.race(race_id)
            board = await client.leaderboard("moves", deal=1)
    assert [(each.player.name, each.value) for each in board.entries] == [("Ann", len(solution()))]
    settings = race.settings
    assert (race.deal, settings.rules, settings.autoplay) == (
        1,
        engine.Rules.of("freecell", 4),
        False,
    )
    ann, zoe = race.results
    opening = engine.deal(race.deal, settings.rules)
    games = {each.player: engine.Game(opening, autoplay=False) for each in (ann, zoe)}
    for step in race.played:
        step.action.apply(games[step.player])
    assert (ann.name, ann.outcome, games[ann.player].home) == ("Ann", "finished", 52)
    assert (zoe.name, zoe.outcome, games[zoe.player].moves) == ("Zoë", "resigned", 9)


def test_a_stopped_servers_folder_is_backed_up_and_no_file_is_replaced_unasked(tmp_path):
    file, data = tmp_path / "out" / "backup", tmp_path / "data"
    succeeds("restore", FIRST_FORMAT, "--data-dir", data)
    assert "Cannot write" in one_line(run("backup", file, "--data-dir", data), 1)
    file.parent.mkdir()
    file.write_text("precious")
    assert "--force" in one_line(run("backup", file, "--data-dir", data), 2)
    mistyped = run("backup", file, "--force", "--data-dir", tmp_path / "dta")
    assert "not a data folder" in one_line(mistyped, 1)
    assert (file.read_text(), (tmp_path / "dta").exists()) == ("precious", False)

    succeeds("backup", file, "--force", env={**os.environ, "FREECELL_RACE_DATA_DIR": str(data)})
    assert list(file.parent.iterdir()) == [file]
    seals = (
        json.loads(gzip.decompress(x.read_bytes()).splitlines()[-1]) for x in (file, FIRST_FORMAT)
    )
    assert next(seals)["keys"] == next(seals)["keys"] + 1  # The restore began the operator's log.


async def test_a_restore_is_in_the_operators_log(empty_redis):
    url, _ = empty_redis
    said = run("restore", FIRST_FORMAT, "--redis", url).stdout.strip()
    async with Store.open(url) as store:
        (entry,) = await store.action_log.latest(0, 10)
    assert (entry.by, entry.action, entry.deed.said) == ("command line", "restore", said)


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda plain: gzip.compress(plain)[:-20], "its end is missing"),
        (lambda plain: plain.replace(b"Ann", b"Amy"), "checksum"),
        (lambda plain: plain.replace(b'"format":1', b'"format":999', 1), "Upgrade"),
        (lambda plain: b"REDIS0011", "not a FreeCell Race backup"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_touched(tmp_path, spoil, advice):
    file = tmp_path / "backup"
    file.write_bytes(spoil(gzip.decompress(FIRST_FORMAT.read_bytes())))
    assert advice in one_line(run("restore", file, "--data-dir", tmp_path / "data"), 2)
    assert list(tmp_path.iterdir()) == [file]


def test_a_store_that_is_not_empty_is_refused_and_left_as_it_was(empty_redis):
    url, client = empty_redis
    client.hset(keys.player("1"), "name", "Ann")
    before = contents(client)
    assert "not empty" in one_line(run("restore", FIRST_FORMAT, "--redis", url), 1)
    assert contents(client) == before


def test_an_empty_store_is_restored_into_only_once_its_server_has_stopped(own_server, tmp_path):
    folder = tmp_path / "data"
    url = f"unix://{(folder / 'redis.lock').read_text()}"
    assert "is using" in one_line(run("restore", FIRST_FORMAT, "--data-dir", folder), 1)
    assert "Stop it" in one_line(run("restore", FIRST_FORMAT, "--redis", url), 1)
    own_server.stop()
    succeeds("restore", FIRST_FORMAT, "--data-dir", folder)


def test_no_server_starts_on_an_interrupted_restore(empty_redis):
    url, client = empty_redis
    client.set(keys.FORMAT, RESTORING)
    assert "has not finished" in one_line(run("serve", "--port", 0, "--redis", url), 1)


def test_a_redis_with_nothing_or_a_newer_format_in_it_is_not_backed_up(empty_redis, tmp_path):
    url, client = empty_redis
    command = "backup", tmp_path / "backup", "--redis", url
    assert "holds no" in one_line(run(*command), 1)
    assert "not both" in one_line(run(*command, "--data-dir", tmp_path), 2)
    client.set(keys.FORMAT, 999)
    assert "Upgrade" in one_line(run(*command), 1)
    assert [each.name for each in tmp_path.iterdir()] == ["empty"]
