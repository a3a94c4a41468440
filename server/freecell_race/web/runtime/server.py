"""Running the app on uvicorn."""

import asyncio
import multiprocessing
import os
import signal
import socket
import threading
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.supervisors import Multiprocess

from ...protocol.to_server import MAX_FRAME_BYTES
from ..app import create_app
from ..site import Site
from . import exporter
from .request_transport import RequestProtocol
from .transport import SocketProtocol

PING_SECONDS = 10
"""A socket that is silent for a ping and its timeout, so twice this, is closed."""
DRAIN_SECONDS = 2
IDLE_SECONDS = 130
"""Longer than clients and proxies keep an idle connection, or a request could meet its closing."""
HUNG_WORKER_SECONDS = 30
"""uvicorn's own 5 would kill workers that are merely slow to start on a busy machine."""


def run(
    listener: socket.socket,
    site: Site,
    *,
    workers: int,
    logs: dict[str, Any],
    metrics: socket.socket | None,
) -> None:
    """Serves on a bound socket until a signal says to stop."""
    config = uvicorn.Config(
        partial(_app, site),
        factory=True,
        workers=workers,
        lifespan="on",
        http=RequestProtocol,
        ws=SocketProtocol,
        ws_max_size=MAX_FRAME_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # It would triple a connection's memory, and `SocketProtocol` writes plain frames.
        ws_per_message_deflate=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=HUNG_WORKER_SECONDS,
        log_config=logs,
        forwarded_allow_ips=list(site.trusted_proxies),
        access_log=False,
        server_header=False,
    )
    code = site.config.access_code
    if workers == 1:
        with exporter.exporting(metrics, access_code=code) if metrics else nullcontext():
            uvicorn.Server(config).run([listener])
    else:
        family = Multiprocess(config, [listener])
        with exporter.exporting_workers(metrics, family, code) if metrics else nullcontext():
            family.run()


def _app(site: Site) -> ASGIApp:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    app = create_app(site)

    async def quiet_when_cancelled(scope: Scope, receive: Receive, send: Send) -> None:
        """Ends a cancelled request quietly.

        The drain cancels whatever still waits for Redis, and uvicorn would log a traceback.
        """
        with suppress(asyncio.CancelledError):
            await app(scope, receive, send)

    return quiet_when_cancelled


def _stop_after(parent: multiprocessing.process.BaseProcess) -> None:
    """Stops a worker once its parent has been killed, so that it does not keep the port."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
