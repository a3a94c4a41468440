"""Reading one edition of the books."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

import msgspec

from ...engine import Rules
from ...games import GameType, game_with_id
from ...ranking.boards import KEPT_FOR_EACH_DEAL, Leaderboard
from ...ranking.calendar import Span
from ...ranking.careers import Attempt, Career
from ...ranking.earnings import Counted, Posted
from ..keys import Edition
from ..newer import read
from ..redis.database import Database
from .ledger import Ledger
from .posting import MOST_SCORED, read_score

NEIGHBOURS = 2
MOST_RIVALS = 1000

_CAREER, _COUNTED = msgspec.json.Decoder(Career), msgspec.json.Decoder(Counted)
_POSTED = msgspec.json.Decoder(Posted)


@dataclass
class Ranked:
    rank: int
    player: str
    value: int
    number: int
    """Of the ledger's entry that earned it."""
    race: str | None = None
    provisional: bool = False


@dataclass(frozen=True)
class Ranking:
    rows: list[Ranked]
    total: int
    around: list[Ranked]
    """The viewer and their neighbours, if the viewer is on the board."""


@dataclass(frozen=True)
class Rivalry:
    races: int
    ahead: int
    behind: int


class Books:
    def __init__(self, database: Database, ledger: Ledger, edition: Edition, posted: int) -> None:
        self.version = f"{edition.number}.{posted}"
        self.length = posted
        """How many of the ledger's entries they hold."""
        self._call = database.call
        self._ledger = ledger
        self._edition = edition

    async def ranking(
        self, board: Leaderboard, offset: int, limit: int, viewer: str | None = None
    ) -> Ranking:
        rows, total = await asyncio.gather(self._rows(board, offset, limit), self.size(board))
        around = []
        if viewer and (rank := await self.rank(board, viewer)):
            first = max(0, rank - 1 - NEIGHBOURS)
            around = await self._rows(board, first, rank + NEIGHBOURS - first)
        await self._annotate(board, rows + around)
        return Ranking(rows, total, around)

    async def ranking_of_rivals(
        self, board: Leaderboard, offset: int, limit: int, viewer: str
    ) -> Ranking:
        """The viewer and the people whom they have raced, ranked among themselves."""
        circle = [viewer, *await self.rivals(viewer, MOST_RIVALS)]
        scores = await self._call("ZMSCORE", self._edition.board(board), *circle)
        scored = sorted(
            (float(score), player)
            for player, score in zip(circle, scores, strict=True)
            if score is not None
        )
        everyone = [
            Ranked(rank, player, *read_score(board, score))
            for rank, (score, player) in enumerate(scored, 1)
        ]
        mine = next((row.rank for row in everyone if row.player == viewer), None)
        around = [row for row in everyone if mine and abs(row.rank - mine) <= NEIGHBOURS]
        rows = everyone[offset : offset + limit]
        await self._annotate(board, rows + around)
        return Ranking(rows, len(everyone), around)

    async def size(self, board: Leaderboard) -> int:
        return int(await self._call("ZCARD", self._edition.board(board)))

    async def rank(self, board: Leaderboard, player: str) -> int | None:
        before = await self._call("ZRANK", self._edition.board(board), player)
        return None if before is None else int(before) + 1

    async def games_played(self) -> list[GameType]:
        played = await self._call("SMEMBERS", self._edition.rules)
        return [game_with_id(each.decode()) for each in sorted(played)]

    async def boards_with(self, player: str, now: int) -> list[str]:
        """Lists the keys of the boards that a player may be on."""
        edition = self._edition
        placed = await self._call("ZRANGE", edition.placed(player), 0, -1)
        boards = [edition.prefix + name.decode() for name in placed]
        for dealt in set(await self._call("LRANGE", edition.dealt(player), 0, -1)):
            game, deal, day = dealt.decode().split()
            spans = Span.around(date.fromisoformat(day))
            boards += (
                edition.board(Leaderboard(name, game_with_id(game), span, int(deal)))
                for name in KEPT_FOR_EACH_DEAL
                for span in spans
                if span.forget_at is None or span.forget_at > now
            )
        return boards

    async def career(self, player: str) -> Career:
        return (await self.careers([player]))[player]

    async def careers(self, players: Collection[str]) -> dict[str, Career]:
        stored = await self._fields(self._edition.careers, players)
        return {
            player: read(_CAREER, career) if career else Career()
            for player, career in zip(players, stored, strict=True)
        }

    async def counted(self, races: Sequence[str]) -> list[Counted | None]:
        stored = await self._fields(self._edition.counted, races)
        return [read(_COUNTED, each) if each else None for each in stored]

    async def posted(self, races: Sequence[str]) -> list[Posted | None]:
        stored = await self._fields(self._edition.counted, races)
        return [read(_POSTED, each) if each else None for each in stored]

    async def chart(self, player: str, rules: GameType | Rules) -> list[tuple[int, int, str]]:
        """The time, the rating and the race, after each of the latest rated races."""
        points = await self._call("LRANGE", self._edition.chart(player, rules.id), 0, -1)
        return [msgspec.json.decode(point, type=tuple[int, int, str]) for point in points]

    async def attempts(self, player: str) -> dict[date, Attempt]:
        stored = await self._call("HGETALL", self._edition.attempts(player))
        return {
            date.fromisoformat(day.decode()): msgspec.json.decode(attempt, type=Attempt)
            for day, attempt in stored.items()
        }

    async def rivals(self, player: str, most: int) -> list[str]:
        """The most often raced first."""
        found = await self._call("ZRANGE", self._edition.rivals(player), 0, most - 1, "REV")
        return [rival.decode() for rival in found]

    async def rivalry(self, player: str, rival: str) -> Rivalry:
        counts = await asyncio.gather(
            self._call("ZSCORE", self._edition.rivals(player), rival),
            self._call("HGET", self._edition.beaten(player), rival),
            self._call("HGET", self._edition.beaten(rival), player),
        )
        return Rivalry(*(int(count or 0) for count in counts))

    async def _fields(self, key: str, names: Collection[str]) -> list[bytes | None]:
        return list(await self._call("HMGET", key, *names)) if names else []

    async def _rows(self, board: Leaderboard, offset: int, limit: int) -> list[Ranked]:
        key = self._edition.board(board)
        flat = await self._call("ZRANGE", key, offset, offset + limit - 1, "WITHSCORES")
        return [
            Ranked(rank, player.decode(), *read_score(board, float(score)))
            for rank, (player, score) in enumerate(
                zip(flat[::2], flat[1::2], strict=True), offset + 1
            )
        ]

    async def _annotate(self, board: Leaderboard, rows: list[Ranked]) -> None:
        if board.of_runs:
            races = await self._ledger.races(row.number for row in rows)
            for row, race in zip(rows, races, strict=True):
                row.race = race.id
                if row.value >= MOST_SCORED:
                    row.value = race.placing(row.player).time_ms or row.value
        elif board.name == "rating":
            careers = await self.careers([row.player for row in rows])
            for row in rows:
                row.provisional = careers[row.player].form(board.game.id).skill.provisional
