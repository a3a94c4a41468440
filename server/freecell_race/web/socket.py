"""A room's WebSocket, reached by its code or by its watch-only link."""

from starlette.websockets import WebSocket

from ..hub import Session
from ..hub.connection import dismiss
from ..hub.fanout.feed import UNAVAILABLE
from ..protocol.to_client import Close
from ..protocol.versions import declared_protocol
from ..race.refusal import Refusal, technical
from ..services import metrics
from ..services.pasted_links import without_sentence
from ..services.rooms.codes import dead_watch_link, read_code
from ..store import StoreError
from .exchange import address_of, hub_of
from .identity import SUBPROTOCOL, caller_of, identify, token_of
from .runtime.transport import WIRE, SocketProtocol

MAX_CLAIM = 32

_CLOSE = {
    "bad_token": Close.BAD_TOKEN,
    "banned": Close.BAD_TOKEN,
    "no_such_room": Close.NO_SUCH_ROOM,
    "private_room": Close.NO_SUCH_ROOM,
    "upgrade_needed": Close.NO_SUCH_ROOM,
    "bad_query": Close.NO_SUCH_ROOM,
}


async def serve(socket: WebSocket) -> None:
    # Accepted before any check, since a refused handshake cannot tell a page why.
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope["subprotocols"] else None)
    wire: SocketProtocol = socket.scope["extensions"][WIRE]
    watch = socket.query_params.get("watch", "0") not in ("0", "false")
    key = without_sentence(socket.path_params["key"]) if "key" in socket.path_params else None
    hub, address = hub_of(socket), address_of(socket)
    try:
        protocol = declared_protocol(socket.query_params)
        claim, resumes = _claim(socket, "claim"), _claim(socket, "resume")
        asked = read_code(socket.path_params["code"]) if key is None else key
        guessing = hub.services.rooms.guessing(caller_of(socket), asked)
        async with hub.services.limits.socket(address), guessing:
            code = asked if key is None else await _watched(socket, key)
            # A watch link is the same for everyone, so a ban or a sign-out does not close it.
            person = None if key else await identify(socket)
            token = await token_of(socket) if person else None
            async with hub.enter(
                code,
                person,
                wire,
                is_open=wire.is_open,
                watch=watch,
                watch_key=key,
                protocol=protocol,
                claim=claim,
                resumes=resumes,
                address=address,
            ) as session:
                with hub.sign_outs.minding(wire, person, token):
                    await _read(socket, wire, session)
    except Refusal as refusal:
        dismiss(wire, refusal, _CLOSE.get(refusal.code, Close.TRY_AGAIN))
    except StoreError:
        metrics.REDIS_ERRORS.inc()
        dismiss(wire, UNAVAILABLE, Close.TRY_AGAIN)


def _claim(socket: WebSocket, name: str) -> str | None:
    claim = socket.query_params.get(name, "")
    if len(claim) > MAX_CLAIM:
        message = f"`{name}` has {len(claim)} characters, and may have {MAX_CLAIM}."
        raise Refusal("bad_query", technical(message))
    return claim or None


async def _watched(socket: WebSocket, key: str) -> str:
    code = await hub_of(socket).store.directory.watched(key)
    if code is None:
        raise dead_watch_link()
    return code


async def _read(socket: WebSocket, wire: SocketProtocol, session: Session) -> None:
    wire.shortcut = session.shortcut
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            frame = message.get("text")
            if frame is None:
                await session.finish()
                wire.hang_up(Close.NOT_TEXT, "Send JSON in text frames, not binary ones.")
                return
            if not await session.receive(frame):
                return
    finally:
        wire.shortcut = None
