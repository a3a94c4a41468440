"""Ledger entries, turned into the writes that put them in the books."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

import msgspec

from ...race.settings import MAX_SEATS
from ...ranking.boards import Leaderboard
from ...ranking.careers import Attempt, Career
from ...ranking.earnings import (
    Credit,
    Posted,
    RatingChange,
    Share,
    contestants,
    earn,
    rating_credits,
)
from ...ranking.entries import Placing, Raced
from ..deflating import deflate
from ..keys import Edition

CHART_POINTS = 500

MOST_SCORED = 2**25 - 1
"""A score's 53 bits hold a value up to this (nine hours) above a number in the ledger.

Only a race that ran across a long outage has a longer time. It is ranked as this one.
"""
_SCALE = 2**28
_ARGUMENTS_AT_ONCE = 1000
"""Lua cannot pass many thousands to one command."""


def score_of(board: Leaderboard, value: int, number: int, place: int) -> int:
    """The lowest score is first on every board, so a tie goes to the earlier entry."""
    places, value = _places(board), min(value, MOST_SCORED)
    return ((value if board.of_runs else -value) * _SCALE + number) * places + (place - 1) % places


def read_score(board: Leaderboard, score: float) -> tuple[int, int]:
    value, number = divmod(int(score) // _places(board), _SCALE)
    return value if board.of_runs else -value, number


def _places(board: Leaderboard) -> int:
    """Two in one race may take as many moves, and a count of moves leaves bits for the place."""
    return MAX_SEATS if board.name == "moves" else 1


class Posting:
    """The arguments of post_entries.lua, for a run of entries.

    What many races add to one key is gathered, and written once by `finish`, after any clearing.
    """

    def __init__(self, edition: Edition, now: int, *, compact: bool) -> None:
        """`compact` allows what a hub of format 1 could not read."""
        self.now = now
        self.only_deal: int | None = None
        """If set, other deals' own boards are known to be right, and are left alone."""
        self.keys: dict[str, int] = {}
        self.blobs: list[bytes] = []
        self._writes: list[list[str | int]] = []
        self._edition = edition
        self._compact = compact
        self._games: set[str] = set()
        self._scores: defaultdict[Leaderboard, dict[str, int]] = defaultdict(dict)
        self._dropped: defaultdict[Leaderboard, set[str]] = defaultdict(set)
        self._charts: defaultdict[str, list[str]] = defaultdict(list)
        self._dealt: defaultdict[str, list[str]] = defaultdict(list)
        self._rivals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._beaten: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add_race(self, number: int, race: Raced, careers: Mapping[str, Career]) -> None:
        skills = [careers[each.player].skill(race.game.id) for each in race.placings]
        counted, shares = earn(race, careers)
        kept = skills if race.counts == "all" else []
        self.note(race.id, Posted(counted.unrated, counted.players, number, kept))
        for share in shares:
            self.add_share(number, race, share)

    def note(self, race_id: str, posted: Posted) -> None:
        json = msgspec.json.encode(posted)
        self.blobs.append(deflate(json) if self._compact else json)
        self._writes.append(
            ["HSET", self._position(self._edition.counted), race_id, len(self.blobs)]
        )

    def add_share(self, number: int, race: Raced, share: Share) -> None:
        player = share.placing.player
        self._add_credits(number, share.placing, share.credits)
        if self._compact and any(credit.board.deal for credit in share.credits):
            self._dealt[player].append(f"{race.game.id} {race.deal} {race.day}")
        if change := share.earned.rating:
            self._add_point(race, player, change)
        if share.is_attempt:
            attempt = _json(Attempt(race.id, share.placing))
            self._write("HSET", self._edition.attempts(player), race.day.isoformat(), attempt)
        self._add_rivals(race, share.placing)

    def add_rating(self, number: int, race: Raced, player: str, change: RatingChange) -> None:
        self._add_credits(number, race.placing(player), rating_credits(race, change))
        self._add_point(race, player, change)

    def shorten_chart(self, player: str, game_id: str, points: int) -> None:
        self._write("RPOP", self._edition.chart(player, game_id), points)

    def save(self, careers: Mapping[str, Career]) -> None:
        for player, career in careers.items():
            if not career.gone:
                self._write("HSET", self._edition.careers, player, _json(career))

    def clear(self, player: str, career: Career, boards: Iterable[str]) -> None:
        """Takes a player out of the books. What others earned against them stays theirs."""
        edition = self._edition
        for board in boards:
            if not self._leaves_alone(edition.deal_of(board)):
                self._write("ZREM", board, player)
        for game_id in career.forms:
            self._write("UNLINK", edition.chart(player, game_id))
        for key in edition.placed, edition.dealt, edition.rivals, edition.beaten, edition.attempts:
            self._write("UNLINK", key(player))
        self._write("HDEL", edition.careers, player)

    def remove(self, player: str, career: Career, boards: Iterable[str]) -> None:
        self.clear(player, career, boards)
        self._write("HSET", self._edition.careers, player, _json(Career(gone=True)))

    def finish(self) -> bytes:
        """Returns all the writes, as JSON."""
        edition = self._edition
        self._write_all("SADD", edition.rules, sorted(self._games))
        self._finish_boards()
        for key, points in self._charts.items():
            self._write_all("RPUSH", key, points[-CHART_POINTS:])
            self._write("LTRIM", key, -CHART_POINTS, -1)
        for player, deals in self._dealt.items():
            self._write_all("RPUSH", edition.dealt(player), deals)
        # A race of 64 has 6,000 of these writes, so they go without `_write`.
        for player, rivals in self._rivals.items():
            at = self._position(edition.rivals(player))
            self._writes += (["ZINCRBY", at, str(n), rival] for rival, n in rivals.items())
        for player, beaten in self._beaten.items():
            at = self._position(edition.beaten(player))
            self._writes += (["HINCRBY", at, rival, str(n)] for rival, n in beaten.items())
        return msgspec.json.encode(self._writes)

    def _finish_boards(self) -> None:
        placed: defaultdict[str, list[str | int]] = defaultdict(list)
        for board, players in self._dropped.items():  # First, since some have climbed back on.
            self._write_all("ZREM", self._edition.board(board), sorted(players))
        for board, scores in self._scores.items():
            key, forget_at = self._edition.board(board), board.span.forget_at
            if not self._leaves_alone(board.deal):
                pairs = list(chain.from_iterable((str(n), each) for each, n in scores.items()))
                self._write_all("ZADD", key, pairs, *(() if board.keeps_latest else ("LT",)))
                if forget_at:
                    self._write("PEXPIREAT", key, forget_at)
            if not (board.deal and self._compact):  # One line of `dealt` stands for a deal's six.
                for player in sorted({*scores, *self._dropped.get(board, ())}):
                    placed[player] += forget_at or "+inf", key.removeprefix(self._edition.prefix)
        for player, boards in placed.items():
            self._write_all("ZADD", self._edition.placed(player), boards)
            self._write("ZREMRANGEBYSCORE", self._edition.placed(player), "-inf", self.now)

    def _leaves_alone(self, deal: int | None) -> bool:
        return deal is not None and self.only_deal not in (None, deal)

    def _add_credits(self, number: int, placing: Placing, credits: Iterable[Credit]) -> None:
        for credit in credits:
            board = credit.board
            self._games.add(board.game.id)
            if board.span.forget_at and board.span.forget_at <= self.now:
                continue
            scores, player = self._scores[board], placing.player
            score = score_of(board, credit.value, number, placing.place)
            if board.name == "solo_current" and not credit.value:
                scores.pop(player, None)
                self._dropped[board].add(player)
            elif board.keeps_latest or score < scores.get(player, score + 1):
                scores[player] = score

    def _add_point(self, race: Raced, player: str, change: RatingChange) -> None:
        chart = self._edition.chart(player, race.game.id)
        self._charts[chart].append(_json((race.at, change.after, race.id)))

    def _add_rivals(self, race: Raced, mine: Placing) -> None:
        contest = bool(contestants(race))
        for rival in () if mine.excused else race.placings:
            if rival is not mine and not rival.excused:
                self._rivals[mine.player][rival.player] += contest
                if contest and mine.place < rival.place:
                    self._beaten[mine.player][rival.player] += 1

    def _write_all(self, command: str, key: str, items: Sequence[str | int], *flags: str) -> None:
        for first in range(0, len(items), _ARGUMENTS_AT_ONCE):
            self._write(command, key, *flags, *items[first : first + _ARGUMENTS_AT_ONCE])

    def _write(self, command: str, key: str, *arguments: str | int) -> None:
        # As text, because Lua would round a long number.
        self._writes.append([command, self._position(key), *map(str, arguments)])

    def _position(self, key: str) -> int:
        return self.keys.setdefault(key, len(self.keys) + 1)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
