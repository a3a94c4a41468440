"""Carrying out the operator's actions, and logging each."""

import logging
from typing import assert_never

from ...protocol import operator
from ...protocol.operator import Action, Deed, LogEntry
from ...protocol.reports import Case
from ...race.refusal import Refusal, technical
from ...race.text import clean_name
from ...ranking.entries import Banned
from ...store import Store
from . import corrections
from .subjects import find_player, find_race, missing_room

COMMAND_LINE = "command line"
OVERTAKEN = "Another rebuild began, so nothing was changed. Try again when it has ended."

log = logging.getLogger(__name__)


async def carry_out(store: Store, action: Action, by: str) -> Deed:
    """Acts and logs. An action that finds nothing to change says so, and is logged too."""
    deed = await _act(store, action)
    return await note(store, by, str(action.__struct_config__.tag), deed)


async def note(store: Store, by: str, action: str, deed: Deed) -> Deed:
    await store.action_log.add(LogEntry(await store.now(), by, action, deed))
    log.info("operator", extra={"by": by, "action": action})  # A deed may have a room's code.
    return deed


async def _act(store: Store, action: Action) -> Deed:
    match action:
        case operator.Ban(player):
            return await _ban(store, player)
        case operator.Unban(player):
            return await _unban(store, player)
        case operator.RenamePlayer(player, name):
            return await _rename(store, player, name)
        case operator.CloseRoom(code):
            return await _close_room(store, code)
        case operator.RemoveMessage(code, player, at):
            return await _remove_message(store, code, player, at)
        case operator.VoidRace(race):
            return await _void(store, race)
        case operator.UnvoidRace(race):
            return await _unvoid(store, race)
        case operator.DeleteRace(race):
            await corrections.delete_race(store, race)
            return Deed(f"Race {race} is deleted.")
        case operator.CloseCase(about, id):
            return await _close_case(store, Case(about, id, []))
    assert_never(action)


async def _ban(store: Store, player: str) -> Deed:
    account = await find_player(store, player)
    await store.players.set_banned(player, banned=True)
    await store.ledger.add_removal(Banned(player, await store.now()))
    await store.books.catch_up()
    return Deed(f"{account.name} is banned.", player)


async def _unban(store: Store, player: str) -> Deed:
    account = await find_player(store, player)
    lifted = await corrections.lift_ban(store, account)
    return Deed(f"{account.name} is {'no longer' if lifted else 'not'} banned.", player)


async def _rename(store: Store, player: str, typed: str) -> Deed:
    """Renames a player.

    The house rules do not apply, so that a real moderator can be called one.
    """
    account, name = await find_player(store, player), clean_name(typed)
    await store.players.rename(player, name)
    await store.names.owe(player)
    return Deed(f"{account.name} is now {name}.", player)


async def _close_room(store: Store, code: str) -> Deed:
    club = (await store.clubs.load(code)).club
    for evening in club.evening_rooms:  # First, since only the club knows of them.
        await store.rooms.delete(evening)
    if not await store.rooms.delete(code):
        raise missing_room()
    return Deed(f"Room {code} is closed.")


async def _remove_message(store: Store, code: str, player: str, at: int) -> Deed:
    line = await store.rooms.chat_line(code, player, at)
    if line is None:
        raise Refusal("no_such_message", technical("That message is already gone from its room."))
    await store.names.remove_chat(code, player, at)
    return Deed(f"A message by {line.name} is removed: “{line.text}”", player, code)


async def _void(store: Store, race_id: str) -> Deed:
    race = await find_race(store, race_id)
    if await corrections.void_race(store, race.id):
        outcome = "is void, and the leaderboards are corrected"
    elif race.has_people:
        outcome = "was already void"
    else:
        outcome = "had no person in it, and counted for nothing"
    return Deed(f"Race {race.id} {outcome}.", race=race.id)


async def _unvoid(store: Store, race_id: str) -> Deed:
    race = await find_race(store, race_id)
    outcome = "counts again" if await corrections.unvoid_race(store, race.id) else "is not void"
    return Deed(f"Race {race.id} {outcome}.", race=race.id)


async def _close_case(store: Store, subject: Case) -> Deed:
    if not await store.reports.change(subject, lambda case: case.complaints.clear()):
        raise Refusal("no_such_report", technical("Those reports are already closed."))
    if subject.about == "room":
        return Deed(f"The reports about room {subject.id} are closed.", room=subject.id)
    account = await store.players.get(subject.id)
    name = account.name if account else "a player who is gone"
    return Deed(f"The reports about {name} are closed.", subject.id)
