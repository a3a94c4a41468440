"""The operator's commands. Each may be run while the server is running."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path

import click
from rich.filesize import decimal

from ..hub.codes import no_such_room, read_code, without_sentence
from ..race.record import RaceSummary
from ..race.refusal import Refusal
from ..race.text import clean_name
from ..ranking.entries import Banned
from ..services import corrections, expiry
from ..services.storage_use import storage_use
from ..store import Store
from ..store.local import redis_of
from ..store.players import Account
from ..store.results import Overtaken
from .chosen_store import chosen_redis
from .options import store_options


@click.command()
@click.argument("player")
@click.argument("name")
@store_options
def rename(player: str, name: str, redis: str | None, data_dir: Path) -> None:
    """Rename a player, in past races too. PLAYER is an id, or the link to a profile."""

    async def work(store: Store) -> str:
        account, new = await _account(store, player), clean_name(name)
        await store.players.rename(account.id, new)
        await store.names.owe(account.id)
        return f"{account.name} is now {new}."

    _operate(work, redis, data_dir)


@click.command()
@click.argument("player")
@store_options
def ban(player: str, redis: str | None, data_dir: Path) -> None:
    """Shut a player out, and take them off the leaderboards."""

    async def work(store: Store) -> str:
        account = await _account(store, player)
        await store.players.set_banned(account.id, banned=True)
        await store.ledger.add_removal(Banned(account.id, await store.now()))
        await store.books.catch_up()
        return f"{account.name} is banned."

    _operate(work, redis, data_dir)


@click.command()
@click.argument("player")
@store_options
def unban(player: str, redis: str | None, data_dir: Path) -> None:
    """Lift a ban, and put the player's results back."""

    async def work(store: Store) -> str:
        account = await _account(store, player)
        if not await corrections.lift_ban(store, account):
            return f"{account.name} is not banned."
        return f"{account.name} is no longer banned."

    _operate(work, redis, data_dir)


@click.command()
@click.argument("code")
@store_options
def close_room(code: str, redis: str | None, data_dir: Path) -> None:
    """Delete a room with its chat and tables. Its ended races stay."""

    async def work(store: Store) -> str:
        room = read_code(code)
        if not await store.rooms.delete(room):
            raise no_such_room()
        return f"Room {room} is closed."

    _operate(work, redis, data_dir)


@click.command()
@click.argument("race")
@store_options
def void(race: str, redis: str | None, data_dir: Path) -> None:
    """Correct leaderboards and ratings as if a race had not been run. RACE is an id or a link."""

    async def work(store: Store) -> str:
        record = await _race(store, race)
        if await corrections.void_race(store, record.id):
            return f"Race {record.id} is void, and the leaderboards are corrected."
        if record.has_people:
            return f"Race {record.id} was already void."
        return f"Race {record.id} had no person in it, and counted for nothing."

    _operate(work, redis, data_dir)


@click.command()
@click.argument("race")
@store_options
def delete_race(race: str, redis: str | None, data_dir: Path) -> None:
    """Void a race, and delete its page and replay for good. RACE is an id or a link."""

    async def work(store: Store) -> str:
        record = await _race(store, race)
        await corrections.delete_race(store, record.id)
        return f"Race {record.id} is deleted."

    _operate(work, redis, data_dir)


@click.command()
@store_options
def rebuild(redis: str | None, data_dir: Path) -> None:
    """Make every leaderboard and rating anew from the ledger."""

    async def work(store: Store) -> str:
        return f"The leaderboards are rebuilt. Ledger entries: {await store.books.rebuild():,}."

    _operate(work, redis, data_dir)


@click.command()
@store_options
def storage(redis: str | None, data_dir: Path) -> None:
    """Show what the store holds, and how much memory that takes."""

    async def work(store: Store) -> str:
        use = await storage_use(store, budget=None)
        share = "" if use.share is None else f", {use.share:.0%} of its maxmemory"
        packing = "packed" if use.packed else "not all packed yet"
        return (
            f"Memory: {decimal(use.used_bytes)}{share}\n"
            f"Ledger entries: {use.entries:,}\n"
            f"Packed replays: {use.replays:,}\n"
            f"Guests who have not raced: {use.guests:,}\n"
            f"Format: {use.format or 1}, {packing}"
        )

    _operate(work, redis, data_dir)


@click.command()
@click.option("--dry-run", is_flag=True, help="Count them, and change nothing.")
@store_options
def prune(*, dry_run: bool, redis: str | None, data_dir: Path) -> None:
    """Let old guests who never raced, and old races with no person, expire as new ones do."""

    async def work(store: Store) -> str:
        pruned = await expiry.prune(store, dry_run=dry_run)
        return (
            f"{'Would remove' if dry_run else 'Removed'}: races with no person, {pruned.races:,}; "
            f"guests who never raced, {pruned.guests:,}."
        )

    _operate(work, redis, data_dir)


def _operate(work: Callable[[Store], Awaitable[str]], redis: str | None, data_dir: Path) -> None:
    async def run(url: str) -> str:
        async with Store.open(url) as store:
            await store.format()  # Refuses a store that this release cannot read.
            return await work(store)

    try:
        with chosen_redis(redis, data_dir, redis_of) as url:
            click.echo(asyncio.run(run(url)))
    except Refusal as refusal:
        raise click.UsageError(refusal.message) from None
    except Overtaken:
        raise click.ClickException(
            "Another rebuild began, so nothing was changed. Run this again when it has ended."
        ) from None


async def _account(store: Store, player: str) -> Account:
    account = await store.players.get(_last_part(player))
    if account is None:
        raise click.UsageError(
            f"No player has the id {_last_part(player)!r}. An id ends the link to a profile."
        )
    return account


async def _race(store: Store, race: str) -> RaceSummary:
    record = await store.records.summary(_last_part(race))
    if record is None:
        raise click.UsageError(f"No race with the id {_last_part(race)!r} has ended.")
    return record


def _last_part(link: str) -> str:
    return re.split("[?#]", without_sentence(link))[0].rstrip("/").rpartition("/")[2]
