"""Serving the hubs' metrics to Prometheus, on a port of their own."""

import os
import socket
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Metric, MetricsHandler
from prometheus_client.multiprocess import MultiProcessCollector
from uvicorn.supervisors import Multiprocess

from ...access import ENTRANCE, is_code

_SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_REQUEST_SECONDS = 10
_WRONG_CODE_SECONDS = 1


@contextmanager
def exporting(
    listener: socket.socket, registry: CollectorRegistry = REGISTRY, access_code: str | None = None
) -> Iterator[None]:
    """Serves the metrics from a thread, so that a hub whose loop is stuck can still be asked."""
    handler = MetricsHandler.factory(registry)
    if access_code:
        handler = _private(handler, access_code)
    handler.timeout = _REQUEST_SECONDS  # type: ignore[attr-defined]
    server = ThreadingHTTPServer(listener.getsockname()[:2], handler, bind_and_activate=False)
    server.socket.close()
    server.socket = listener
    threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()


@contextmanager
def exporting_workers(
    listener: socket.socket, family: Multiprocess, access_code: str | None = None
) -> Iterator[None]:
    """Serves the sum over the workers that start from now on. Each writes to a shared folder."""
    with tempfile.TemporaryDirectory(prefix="freecell-race-metrics-") as folder:
        os.environ[_SHARED_FOLDER] = folder
        registry = CollectorRegistry()
        registry.register(_Workers(folder, family))
        with exporting(listener, registry, access_code):
            yield


def _private(handler: type, code: str) -> type:
    """Asks for the code as the site does. With no Redis here, a pause limits guessing."""
    judging = threading.Lock()

    class Private(handler):  # type: ignore[misc]
        def do_GET(self) -> None:  # noqa: N802
            if (offered := ENTRANCE.match(self.path)) and admits(offered[1]):
                super().do_GET()
            else:
                self.send_error(HTTPStatus.UNAUTHORIZED)

    def admits(offered: str) -> bool:
        with judging:
            if not (is_right := is_code(offered, code)):
                time.sleep(_WRONG_CODE_SECONDS)
            return is_right

    return Private


class _Workers:
    def __init__(self, folder: str, family: Multiprocess) -> None:
        self._folder = folder
        self._family = family

    def collect(self) -> Iterable[Metric]:
        """Adds up the workers. A dead one's counts stand, but its sockets and rooms are gone."""
        living = {str(worker.pid) for worker in self._family.processes}
        files = [
            str(file)
            for file in Path(self._folder).glob("*.db")
            if "_live" not in file.name or file.stem.rpartition("_")[2] in living
        ]
        merged: Iterable[Metric] = MultiProcessCollector.merge(files)  # type: ignore[no-untyped-call]
        return merged
