"""A room's WebSocket."""

from starlette.websockets import WebSocket

from ..hub import Session, Wire
from ..hub.codes import read_code
from ..hub.connection import encode
from ..hub.session import UNAVAILABLE
from ..protocol.to_client import Close, Error
from ..race.refusal import Refusal
from ..store import StoreError
from .exchange import hub_of
from .identity import SUBPROTOCOL, identify
from .transport import WIRE

_CLOSE = {"bad_token": Close.BAD_TOKEN, "no_such_room": Close.NO_SUCH_ROOM}


async def room_socket(socket: WebSocket) -> None:
    # Accepted before any check, since a refused handshake cannot tell a page why.
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope["subprotocols"] else None)
    wire: Wire = socket.scope["extensions"][WIRE]
    watch = socket.query_params.get("watch", "0") not in ("0", "false")
    try:
        code, person = read_code(socket.path_params["code"]), await identify(socket)
        async with hub_of(socket).enter(code, person, wire, watch=watch) as session:
            await _read(socket, wire, session)
    except (Refusal, StoreError) as error:
        refusal = error if isinstance(error, Refusal) else UNAVAILABLE
        wire.send_text(encode(Error(refusal.code, refusal.message)))
        wire.hang_up(_CLOSE.get(refusal.code, Close.TRY_AGAIN), refusal.code)


async def _read(socket: WebSocket, wire: Wire, session: Session) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        frame = message.get("text")
        if frame is None:
            wire.hang_up(Close.NOT_TEXT, "Send JSON in text frames, not binary ones.")
            return
        if not await session.receive(frame):
            return
