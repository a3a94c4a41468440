"""Clients that stop reading."""

import socket
from contextlib import ExitStack, contextmanager, suppress

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.raw import PATIENCE_SECONDS


class DeafSocket(socket.socket):
    """Asks for a room's socket, and reads nothing at all."""

    def __init__(self, server, code, player=None):
        super().__init__()
        self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.settimeout(PATIENCE_SECONDS)
        self.connect(("127.0.0.1", server.port))
        address = parse_uri(f"ws://127.0.0.1:{server.port}/api/v1/rooms/{code}/socket")
        request = ClientProtocol(address).connect()
        if player:
            request.headers["Authorization"] = f"Bearer {player.token}"
        self.sendall(request.serialize())

    def await_acceptance(self):
        assert self.recv(12, socket.MSG_PEEK | socket.MSG_WAITALL) == b"HTTP/1.1 101"


def frame(opcode, payload, *, last=True):
    return Frame(opcode, payload, fin=last).serialize(mask=True)


@contextmanager
def unfinished_request(server, beginning):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS * 2) as connection:
        connection.sendall(beginning)
        yield connection


HALF_A_HEAD = b"GET / HTTP/1.1\r\nHost: a"
HALF_A_BODY = b"POST /api/v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"


@contextmanager
def stalled_clients(server, code):
    """Unfinished requests, and sockets that leave the hub with pongs that it cannot send."""
    pings = frame(Opcode.PING, bytes(125)) * 8000
    with ExitStack() as stack:
        for beginning in HALF_A_HEAD, HALF_A_BODY:
            stack.enter_context(unfinished_request(server, beginning))
        # The system buffers some megabytes, and the hub drops a socket at two more.
        for megabytes in 1, 3, 4:
            deaf = stack.enter_context(DeafSocket(server, code))
            deaf.await_acceptance()
            with suppress(ConnectionError):
                deaf.sendall(pings * megabytes)
        yield
