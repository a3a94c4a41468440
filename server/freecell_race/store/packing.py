"""A race's steps in about three bytes each, with nothing lost.

Each field of a step becomes a column of small numbers, and each column is compressed alone, so
that its few values get the shortest codes.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, chain, pairwise
from typing import TypeAlias

import msgspec
from msgspec import Struct, structs

from ..race.steps import Action, Step

_LOW = 128
"""MessagePack writes a number below this in one byte, so a pause is split in two such parts."""
_NO_PROGRESS = -1

_Word: TypeAlias = str | int | None


class Borrowed(Struct, array_like=True, frozen=True):
    """A ghost's run: the first `length` steps that a player took in another race."""

    race: str
    player: str
    length: int


class PackedRuns(Struct, array_like=True, dict=True):
    runs: dict[str, int | Borrowed]
    """For each racer, how many rows of the columns are theirs, or where their run is."""
    words: list[_Word]
    """What the numbers in the actions' columns stand for."""
    columns: list[bytes]

    @property
    def lenders(self) -> set[str]:
        """The other races whose replays hold some of these runs."""
        return {run.race for run in self.runs.values() if isinstance(run, Borrowed)}

    def steps_of(self, player: str, *, under: str) -> list[Step]:
        """Unpacks a run that is stored here, as the steps of the racer `under`."""
        high, low, n, home, progress, *fields = (
            column[self._rows[player]] for column in self._numbers
        )
        times = accumulate(more * _LOW + less for more, less in zip(high, low, strict=True))
        codes = list(zip(*fields, strict=True))
        actions = {
            code: msgspec.convert([self.words[word] for word in code], Action)
            for code in set(codes)
        }
        rows = zip(times, accumulate(n), accumulate(home), codes, accumulate(progress), strict=True)
        return [
            Step(at, under, n, home, actions[code], None if progress == _NO_PROGRESS else progress)
            for at, n, home, code, progress in rows
        ]

    @cached_property
    def _numbers(self) -> list[list[int]]:
        return [msgspec.msgpack.decode(zlib.decompress(column)) for column in self.columns]

    @cached_property
    def _rows(self) -> dict[str, slice]:
        lengths = {player: run for player, run in self.runs.items() if isinstance(run, int)}
        bounds = pairwise(accumulate(lengths.values(), initial=0))
        return {player: slice(*each) for player, each in zip(lengths, bounds, strict=True)}


def pack(runs: Mapping[str, Sequence[Step] | Borrowed]) -> bytes:
    own = [run for run in runs.values() if not isinstance(run, Borrowed)]
    pauses = _changes([step.at for step in run] for run in own)
    actions = [structs.astuple(step.action) for step in chain.from_iterable(own)]
    words = {word: n for n, word in enumerate(dict.fromkeys(chain.from_iterable(actions)))}
    columns = [
        [pause // _LOW for pause in pauses],
        [pause % _LOW for pause in pauses],
        _changes([step.n for step in run] for run in own),
        _changes([step.home for step in run] for run in own),
        _changes([_NO_PROGRESS if s.progress is None else s.progress for s in run] for run in own),
        *([words[each[field]] for each in actions] for field in range(len(structs.fields(Action)))),
    ]
    lengths = {each: run if isinstance(run, Borrowed) else len(run) for each, run in runs.items()}
    return msgspec.msgpack.encode(PackedRuns(lengths, list(words), list(map(_compress, columns))))


def unpack(stored: bytes) -> PackedRuns:
    return msgspec.msgpack.decode(stored, type=PackedRuns)


def _changes(runs: Iterable[list[int]]) -> list[int]:
    return [after - before for run in runs for before, after in pairwise([0, *run])]


def _compress(column: list[int]) -> bytes:
    # Looking for repeated phrases costs more bits than it saves in so short an alphabet.
    compressor = zlib.compressobj(strategy=zlib.Z_RLE)
    return compressor.compress(msgspec.msgpack.encode(column)) + compressor.flush()
