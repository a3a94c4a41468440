"""The backup file: gzipped JSON lines, which are a header, the keys' pieces and a seal."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Literal, TypeAlias

import msgspec
from msgspec import Struct

from ..formats import FORMAT

VERSION = 1
"""Of the file's own layout. `FORMAT` is that of the keys in it."""

_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_LEVEL = 6
_MAX_HEADER_BYTES = 1000


class BadBackup(Exception):
    """The message is one line, which follows the file's name."""


class Binary(Struct):
    base64: bytes


Text: TypeAlias = str | Binary
Kind: TypeAlias = Literal["string", "hash", "list", "set", "zset", "stream"]


class Header(Struct, tag_field="is", tag="freecell-race backup"):
    version: int
    format: int
    made_at: int


class Piece(Struct, tag_field="is", tag="piece", omit_defaults=True):
    """A key, or part of a large one."""

    key: Text
    type: Kind
    rows: list[list[Text]]
    expires_at: int | None = None
    last_id: str | None = None
    """A stream's highest id ever, on its last piece."""


class Seal(Struct, tag_field="is", tag="seal"):
    keys: int
    sha256: str
    """Of every byte before this line."""


@dataclass(frozen=True)
class Summary:
    header: Header
    keys: int


_LINE: msgspec.json.Decoder[Piece | Seal] = msgspec.json.Decoder(Piece | Seal)


def as_text(value: bytes) -> Text:
    try:
        return value.decode()
    except UnicodeDecodeError:
        return Binary(value)


def as_bytes(text: Text) -> bytes:
    return text.encode() if isinstance(text, str) else text.base64


def line(part: Header | Piece | Seal) -> bytes:
    return msgspec.json.encode(part) + b"\n"


class Writer:
    def __init__(self, file: IO[bytes], header: Header) -> None:
        self._file = gzip.GzipFile("", "wb", _GZIP_LEVEL, file)
        self._digest = hashlib.sha256()
        self.write(line(header))

    def write(self, encoded: bytes) -> None:
        self._digest.update(encoded)
        self._file.write(encoded)

    def seal(self, keys: int) -> None:
        self._file.write(line(Seal(keys, self._digest.hexdigest())))

    def close(self) -> None:
        self._file.close()


def verify(file: IO[bytes]) -> Summary:
    """Read the whole file, so that damage anywhere is found before any of it is used."""
    parts = read(file)
    header = next(parts)
    seal = next(part for part in parts if isinstance(part, Seal))
    assert isinstance(header, Header)
    return Summary(header, seal.keys)


def read(file: IO[bytes]) -> Iterator[Header | Piece | Seal]:
    """From the file's start. The seal comes last, and only if all before it was sound."""
    file.seek(0)
    zipped = file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC  # Some browsers unzip what they download.
    file.seek(0)
    lines = gzip.GzipFile(mode="rb", fileobj=file) if zipped else file
    try:
        first = lines.readline(_MAX_HEADER_BYTES)
        yield _header(first)
        digest = hashlib.sha256(first)
        for each in lines:
            part = _LINE.decode(each)
            if isinstance(part, Seal):
                if part.sha256 != digest.hexdigest():
                    raise BadBackup("is damaged: its checksum does not match its contents.")
                if any(rest.strip() for rest in lines):
                    raise BadBackup("is damaged: it goes on after its end.")
                yield part
                return
            digest.update(each)
            yield part
        raise EOFError
    except EOFError:
        raise BadBackup("is damaged: its end is missing.") from None
    except (gzip.BadGzipFile, zlib.error, ValueError, RecursionError) as error:
        raise BadBackup(f"is damaged: {error}.") from None


def _header(first: bytes) -> Header:
    try:
        header = msgspec.json.decode(first, type=Header)
    except (ValueError, RecursionError):
        raise BadBackup("is not a FreeCell Race backup, or its start is damaged.") from None
    for name, found, known in (
        ("layout", header.version, VERSION),
        ("format", header.format, FORMAT),
    ):
        if found > known:
            raise BadBackup(
                f"is in {name} {found}, and this release reads up to {known}. "
                "Upgrade FreeCell Race."
            )
    return header
