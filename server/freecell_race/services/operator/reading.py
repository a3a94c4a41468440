"""What the operator's page shows."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from ...config import Config
from ...protocol.history import RoomCard
from ...protocol.operator import (
    BackupView,
    Cases,
    Found,
    LiveRoom,
    OperatorLog,
    Overview,
    PlayerCard,
    PlayerFile,
    RaceCard,
    RoomFile,
    StorageView,
)
from ...protocol.reports import Case
from ...race.refusal import Refusal
from ...race.room import Person
from ...race.wording.readings import search_key
from ...store import Store
from ...store.players import Account
from ..pasted_links import last_part
from ..rooms.codes import read_code
from ..storage_use import storage_use
from .subjects import find_player, missing_room

BUSIEST_ROOMS = 30
MOST_FOUND = 30
RECENT_RACES = 20
LOG_PAGE = 50


async def overview(store: Store, config: Config) -> Overview:
    live, use = await store.census.live(), await storage_use(store, config.memory_budget)
    busiest = await _rooms(store, dict(live.busiest.most_common(BUSIEST_ROOMS)))
    backup, last = BackupView(scheduled=bool(config.backup_dir)), await store.backups.last()
    if last:
        backup.problem = last.problem
    if saved := last and last.saved:
        backup.saved_at, backup.path, backup.bytes = saved.at, saved.path, saved.bytes
    return Overview(
        sockets=live.sockets,
        rooms=live.rooms,
        busiest=[LiveRoom(room, live.busiest[room.code]) for room in busiest],
        storage=StorageView(use.used_bytes, use.share, use.entries, use.replays, use.guests),
        backup=backup,
        sessions=await store.operator.count_sessions(),
    )


async def cases(store: Store) -> Cases:
    found = sorted(await store.reports.cases(), key=_urgency, reverse=True)
    people = {case.id for case in found if case.about == "player"}.union(*map(_reporters, found))
    return Cases(found, {each.id: each for each in await _players(store, people - {""})})


async def action_log(store: Store, offset: int) -> OperatorLog:
    log = store.action_log
    return OperatorLog(await log.latest(offset, LOG_PAGE), await log.length())


async def search(store: Store, text: str) -> Found:
    """Finds names that have the text in them, and whatever it may be the id or the code of."""
    id, code = last_part(text), None
    with suppress(Refusal):
        code = read_code(text)
    players = await _matches(store.name_search.players(), text)
    rooms = await _matches(store.name_search.rooms(), text)
    return Found(
        players=await _players(store, [id, *players[:MOST_FOUND]]),
        rooms=await _rooms(store, filter(None, [code, *rooms[:MOST_FOUND]])),
        races=await _races(store, [id]),
        more=max(len(players), len(rooms)) > MOST_FOUND,
    )


async def player_file(store: Store, player: str) -> PlayerFile:
    account = await find_player(store, player)
    raced = await store.ledger.races_of(player, 0, RECENT_RACES)
    # A spectator who only chats has visited no room, and is named in some.
    codes = await store.directory.visited(player) + await store.directory.named_in(player)
    rooms = await _rooms(store, codes[:MOST_FOUND])
    return PlayerFile(_card(account), rooms, await _races(store, [each.id for each in raced]))


async def room_file(store: Store, code: str) -> RoomFile:
    stored = await store.rooms.load(code, whole=True)
    if stored is None:
        raise missing_room()
    room, rounds = stored.room, await store.rooms.history(code, RECENT_RACES)
    return RoomFile(
        room=RoomCard.of(room),
        owner=room.owner,
        people=[Person(each.id, each.name) for each in room.people],
        chat=[line for line in stored.chat if not line.reaction],
        races=await _races(store, [each.race for each in reversed(rounds)]),
    )


async def _matches(names: AsyncIterator[tuple[str, str]], text: str) -> list[str]:
    """Lists ids, with the names that are nearest to the whole text first."""
    if not (wanted := search_key(text)):
        return []
    lengths = {id: len(key) async for id, name in names if wanted in (key := search_key(name))}
    return sorted(lengths, key=lengths.__getitem__)


async def _players(store: Store, ids: Iterable[str]) -> list[PlayerCard]:
    return list(map(_card, (await store.players.get_many(ids)).values()))


async def _rooms(store: Store, codes: Iterable[str]) -> list[RoomCard]:
    loaded = await asyncio.gather(*map(store.rooms.load, dict.fromkeys(codes)))
    return [RoomCard.of(stored.room) for stored in loaded if stored]


async def _races(store: Store, ids: Iterable[str]) -> list[RaceCard]:
    races = [each for each in await asyncio.gather(*map(store.records.summary, ids)) if each]
    counted = await store.books.read(lambda books: books.counted([race.id for race in races]))
    return [
        RaceCard(
            race.id,
            race.ended_at,
            [result.name for result in race.results],
            voided=count is not None and count.unrated == "voided",
        )
        for race, count in zip(races, counted, strict=True)
    ]


def _card(account: Account) -> PlayerCard:
    return PlayerCard(account.id, account.name, account.created_at, account.banned)


def _reporters(case: Case) -> set[str]:
    return {reporter for each in case.complaints for reporter in each.reasons}


def _urgency(case: Case) -> tuple[int, int]:
    return len(_reporters(case)), case.complaints[-1].at
