"""Ledger entries, turned into the writes that put them in the books."""

from collections.abc import Iterable, Mapping

import msgspec

from ...race.settings import MAX_SEATS
from ...ranking.boards import Leaderboard
from ...ranking.careers import Attempt, Career
from ...ranking.earnings import Counted, Credit, Share, contestants, earn
from ...ranking.entries import Placing, Raced
from ..keys import Edition

CHART_POINTS = 500

# A score's 53 bits hold a value under 2**25 (nine hours) above a number in the ledger.
_SCALE = 2**28


def score_of(board: Leaderboard, value: int, number: int, place: int) -> int:
    """The lowest score is first on every board, so a tie goes to the earlier entry."""
    places = _places(board)
    return ((value if board.of_runs else -value) * _SCALE + number) * places + (place - 1) % places


def read_score(board: Leaderboard, score: float) -> tuple[int, int]:
    value, number = divmod(int(score) // _places(board), _SCALE)
    return value if board.of_runs else -value, number


def _places(board: Leaderboard) -> int:
    """Two in one race may take as many moves, and a count of moves leaves bits for the place."""
    return MAX_SEATS if board.name == "moves" else 1


class Posting:
    """The arguments of post_entries.lua, for a run of entries."""

    def __init__(self, edition: Edition, now: int) -> None:
        self.keys: dict[str, int] = {}
        self.writes: list[list[str | int]] = []
        self._edition = edition
        self._now = now

    def add_race(self, number: int, race: Raced, careers: Mapping[str, Career]) -> None:
        counted, shares = earn(race, careers)
        self._write("HSET", self._edition.counted, race.id, _json(counted))
        if any(share.credits for share in shares):
            self._write("SADD", self._edition.rules, race.game.id)
        contest = {each.player for each in contestants(race)}
        for share in shares:
            self._add_share(number, race, share)
            self._add_rivals(race, share, contest)

    def add_voided(self, race: Raced) -> None:
        self._write("HSET", self._edition.counted, race.id, _json(Counted("voided")))

    def save(self, careers: Mapping[str, Career]) -> None:
        for player, career in careers.items():
            if not career.gone:
                self._write("HSET", self._edition.careers, player, _json(career))

    def remove(self, player: str, career: Career, boards: Iterable[str]) -> None:
        """What others earned against this player stays theirs."""
        edition = self._edition
        for board in boards:
            self._write("ZREM", edition.prefix + board, player)
        for game_id in career.forms:
            self._write("UNLINK", edition.chart(player, game_id))
        for key in edition.placed, edition.rivals, edition.beaten, edition.attempts:
            self._write("UNLINK", key(player))
        self._write("HSET", edition.careers, player, _json(Career(gone=True)))

    def _add_share(self, number: int, race: Raced, share: Share) -> None:
        edition, player = self._edition, share.placing.player
        for credit in share.credits:
            self._add_credit(number, share.placing, credit)
        if share.credits:
            self._write("ZREMRANGEBYSCORE", edition.placed(player), "-inf", self._now)
        if change := share.earned.rating:
            chart = edition.chart(player, race.game.id)
            self._write("RPUSH", chart, _json((race.at, change.after, race.id)))
            self._write("LTRIM", chart, -CHART_POINTS, -1)
        if share.is_attempt:
            attempt = _json(Attempt(race.id, share.placing))
            self._write("HSET", edition.attempts(player), race.day.isoformat(), attempt)

    def _add_credit(self, number: int, placing: Placing, credit: Credit) -> None:
        board, forget_at = credit.board, credit.board.span.forget_at
        if forget_at and forget_at <= self._now:
            return
        key, player = self._edition.board(board), placing.player
        score = score_of(board, credit.value, number, placing.place)
        only_if_better = () if board.name == "rating" else ("LT",)
        self._write("ZADD", key, *only_if_better, score, player)
        if forget_at:
            self._write("PEXPIREAT", key, forget_at)
        name = key.removeprefix(self._edition.prefix)
        self._write("ZADD", self._edition.placed(player), forget_at or "+inf", name)

    def _add_rivals(self, race: Raced, share: Share, contest: set[str]) -> None:
        mine = share.placing
        if mine.excused or len(race.placings) < 2:
            return
        # A race of 64 has 6,000 of these writes, so they go without `_write`.
        rivals = self._position(self._edition.rivals(mine.player))
        beaten = self._position(self._edition.beaten(mine.player))
        for rival in race.placings:
            if rival is mine or rival.excused:
                continue
            counts = mine.player in contest and rival.player in contest
            self.writes.append(["ZINCRBY", rivals, "1" if counts else "0", rival.player])
            if counts and mine.place < rival.place:
                self.writes.append(["HINCRBY", beaten, rival.player, "1"])

    def _write(self, command: str, key: str, *arguments: str | int) -> None:
        # As text, because Lua would round a long number.
        self.writes.append([command, self._position(key), *map(str, arguments)])

    def _position(self, key: str) -> int:
        return self.keys.setdefault(key, len(self.keys) + 1)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
