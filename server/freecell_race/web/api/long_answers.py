"""Answers that are too long to build in memory."""

from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from functools import partial
from tempfile import SpooledTemporaryFile

import msgspec
from msgspec import Struct
from starlette.responses import StreamingResponse

from ...protocol.first_release import knows
from ...protocol.versions import fitted_answer

_CHUNK_BYTES = 2**18


async def answer_with_rows(
    protocol: int, body: Struct, field: str, rows: AsyncIterator[Struct]
) -> StreamingResponse:
    """Answers with `body`, whose `field` is filled from `rows` one at a time.

    The rows go to a scratch file first, so a failure is an ordinary error and never half a file.
    """
    fields = msgspec.json.decode(fitted_answer(protocol, type(body), msgspec.json.encode(body)))
    del fields[field]
    with ExitStack() as stack:
        file, comma = stack.enter_context(SpooledTemporaryFile(_CHUNK_BYTES)), b""
        file.write(msgspec.json.encode(fields | {field: []}).removesuffix(b"]}"))
        async for row in rows:
            encoded = msgspec.json.encode(row)
            if protocol > 1 or knows(type(row).__name__, encoded):
                file.write(comma + encoded)
                comma = b","
        file.write(b"]}")
        length, closing = file.tell(), stack.pop_all()

    def chunks() -> Iterator[bytes]:
        with closing:
            file.seek(0)
            yield from iter(partial(file.read, _CHUNK_BYTES), b"")

    return StreamingResponse(chunks(), 200, {"content-length": str(length)}, "application/json")
