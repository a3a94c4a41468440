"""Running the app on uvicorn."""

import multiprocessing
import os
import signal
import socket
import threading
from functools import partial
from typing import Any

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from ..protocol.to_server import MAX_FRAME_BYTES
from .app import create_app
from .site import Site
from .transport import SocketProtocol

PING_SECONDS = 10
"""A socket that is silent for a ping and its timeout, so twice this, is closed."""
DRAIN_SECONDS = 3


def run(listener: socket.socket, site: Site, *, workers: int, logs: dict[str, Any]) -> None:
    """Serve on a bound socket until a signal says to stop."""
    config = uvicorn.Config(
        partial(_app, site),
        factory=True,
        workers=workers,
        lifespan="on",
        ws=SocketProtocol,
        ws_max_size=MAX_FRAME_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # It would triple a connection's memory, and `SocketProtocol` writes plain frames.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        log_config=logs,
        forwarded_allow_ips=list(site.trusted_proxies),
        access_log=False,
        server_header=False,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()


def _app(site: Site) -> Starlette:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    return create_app(site)


def _stop_after(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker must not keep the port once its parent has been killed."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
