"""The operator's commands. Each may be run while the server is running."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

import click
from rich.filesize import decimal

from ..access import entrance, read_access_code
from ..protocol.operator import (
    Action,
    Ban,
    CloseRoom,
    Deed,
    DeleteRace,
    RenamePlayer,
    Unban,
    UnvoidRace,
    VoidRace,
)
from ..race.refusal import Refusal
from ..services import expiry
from ..services.operator import access
from ..services.operator.actions import COMMAND_LINE, OVERTAKEN, carry_out, note
from ..services.pasted_links import last_part
from ..services.rooms.codes import read_code
from ..services.storage_use import storage_use
from ..store import Store
from ..store.local import redis_of
from ..store.operator_access import LINK_MINUTES
from ..store.results import Overtaken
from .addresses import read_public_url
from .chosen_store import chosen_redis
from .options import setting, store_options


@click.command()
@setting("public-url", metavar="URL", callback=read_public_url, help="The server's address.")
@setting("port", default=8000, type=click.IntRange(1, 65535), help="Its port on this machine.")
@setting("access-code", metavar="CODE", type=read_access_code, help="Its code, if it is private.")
@click.option("--sign-out", is_flag=True, help="End every session and unused link instead.")
@store_options
def operator(
    *,
    public_url: str | None,
    port: int,
    access_code: str | None,
    sign_out: bool,
    redis: str | None,
    data_dir: Path,
) -> None:
    """Print a one-time link to the operator's page."""

    async def work(store: Store) -> str:
        if sign_out:
            return (await access.sign_out_everywhere(store, COMMAND_LINE)).said
        site = public_url or f"http://localhost:{port}/"
        link = f"{site}{entrance(access_code)}operator#key/{await access.make_link(store)}"
        return f"This link works once, within {LINK_MINUTES} minutes:\n{link}"

    _operate(work, redis, data_dir)


@click.command()
@click.argument("player")
@click.argument("name")
@store_options
def rename(player: str, name: str, redis: str | None, data_dir: Path) -> None:
    """Rename a player, in past races too. PLAYER is an id, or the link to a profile."""
    _act(lambda: RenamePlayer(last_part(player), name), redis, data_dir)


@click.command()
@click.argument("player")
@store_options
def ban(player: str, redis: str | None, data_dir: Path) -> None:
    """Shut a player out, and take them off the leaderboards."""
    _act(lambda: Ban(last_part(player)), redis, data_dir)


@click.command()
@click.argument("player")
@store_options
def unban(player: str, redis: str | None, data_dir: Path) -> None:
    """Lift a ban, and put the player's results back."""
    _act(lambda: Unban(last_part(player)), redis, data_dir)


@click.command()
@click.argument("code")
@store_options
def close_room(code: str, redis: str | None, data_dir: Path) -> None:
    """Delete a room with its chat and tables. Its ended races stay."""
    _act(lambda: CloseRoom(read_code(code)), redis, data_dir)


@click.command()
@click.argument("race")
@store_options
def void(race: str, redis: str | None, data_dir: Path) -> None:
    """Take a race off the leaderboards and ratings. RACE is an id or a link."""
    _act(lambda: VoidRace(last_part(race)), redis, data_dir)


@click.command()
@click.argument("race")
@store_options
def unvoid(race: str, redis: str | None, data_dir: Path) -> None:
    """Let a voided race count again. RACE is an id or a link."""
    _act(lambda: UnvoidRace(last_part(race)), redis, data_dir)


@click.command()
@click.argument("race")
@store_options
def delete_race(race: str, redis: str | None, data_dir: Path) -> None:
    """Void a race, and delete its page and replay for good. RACE is an id or a link."""
    _act(lambda: DeleteRace(last_part(race)), redis, data_dir)


@click.command()
@store_options
def rebuild(redis: str | None, data_dir: Path) -> None:
    """Make every leaderboard and rating anew from the ledger."""

    async def work(store: Store) -> str:
        said = f"The leaderboards are rebuilt. Ledger entries: {await store.books.rebuild():,}."
        return (await note(store, COMMAND_LINE, "rebuild", Deed(said))).said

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
    """Let old guests and races expire as new ones do.

    These are the guests who never raced, and the races with no person in them.
    """

    async def work(store: Store) -> str:
        pruned = await expiry.prune(store, dry_run=dry_run)
        said = (
            f"{'Would remove' if dry_run else 'Removed'}: races with no person, {pruned.races:,}; "
            f"guests who never raced, {pruned.guests:,}."
        )
        if not dry_run:
            await note(store, COMMAND_LINE, "prune", Deed(said))
        return said

    _operate(work, redis, data_dir)


def _act(action: Callable[[], Action], redis: str | None, data_dir: Path) -> None:
    """Makes the action late, so that a refusal of its arguments is one line like any other."""

    async def work(store: Store) -> str:
        return (await carry_out(store, action(), COMMAND_LINE)).said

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
        raise click.ClickException(OVERTAKEN) from None
