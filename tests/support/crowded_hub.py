"""The `freecell-race` command, to which a handful of spectators is what thousands are."""

import socket
import sys
from pathlib import Path

from tests.support.server import Server

MANY = 3
"""More spectators than this, of one kind, are sent patches."""
BACKLOG_BYTES = 2**15


class CrowdedHub(Server):
    def __init__(self, redis_url):
        super().__init__(
            *("--redis", redis_url, "--no-rate-limits"),
            command=[sys.executable, "-m", "tests.support.crowded_hub"],
            cwd=Path(__file__).parents[2],
        )


if __name__ == "__main__":
    from freecell_race.cli import main
    from freecell_race.hub.fanout import crowd, view_sync
    from freecell_race.web.runtime.transport import SocketProtocol

    connect = SocketProtocol.connection_made

    def connect_with_a_small_buffer(protocol, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        connect(protocol, transport)

    # Each write is a slice of its own, and news waits long enough for more to overtake it.
    crowd.SLICE_SECONDS, crowd.WRITES_A_SECOND = 0, 200
    view_sync.MANY_SOCKETS = MANY
    SocketProtocol.connection_made = connect_with_a_small_buffer
    SocketProtocol._backlog_limit = BACKLOG_BYTES
    main()
