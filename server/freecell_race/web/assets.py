"""The browser app's files: read once, compressed once, and cached for good by browsers."""

import gzip
import hashlib
import posixpath
import re
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

# Not `mimetypes`, which takes a system's word for it, and some systems call a module plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_IMPORT = re.compile(rb"""^(?:import|export)\s(?:[^;"'`]*?\sfrom\s+)?["'](\.[^"']+)["']""", re.M)
_WHOLE_LINE_COMMENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.M)


class Assets:
    def __init__(self, folder: Path) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): _read(path)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        self.fingerprint = hashlib.sha256(repr(self.files).encode()).hexdigest()[:10]

    def modules(self, entry: str) -> list[str]:
        """The module and all that it imports, each after its own imports."""
        seen: set[str] = set()
        ordered = []

        def visit(module: str) -> None:
            if module in seen or module not in self.files:
                return
            seen.add(module)
            for imported in _IMPORT.findall(self.files[module]):
                visit(posixpath.normpath(f"{posixpath.dirname(module)}/{imported.decode()}"))
            ordered.append(module)

        visit(entry)
        return ordered

    def stylesheet(self, entry: str) -> str:
        """The path of one file that joins the shared styles and the style beside each module."""
        parts = [path for path in self.files if path.startswith("styles/")]
        parts += (f"{module.removesuffix('.js')}.css" for module in self.modules(entry))
        joined = f"{entry.removesuffix('.js')}.joined.css"
        self.files[joined] = b"".join(self.files.get(part, b"") for part in parts)
        return joined

    async def serve(self, request: Request) -> Response:
        path = request.path_params["path"]
        if path not in self.files:
            raise HTTPException(404)
        # During an upgrade, a page from another hub may ask for its own version.
        ours = request.path_params["fingerprint"] == self.fingerprint
        caching = "public, max-age=31536000, immutable" if ours else "no-store"
        return compressed(request, self.files[path], _TYPES[Path(path).suffix], caching)


def _read(path: Path) -> bytes:
    """Comments and their types are a third of the code. Lines keep their numbers, for tracing."""
    content = path.read_bytes()
    if path.suffix not in (".js", ".css"):
        return content
    return _WHOLE_LINE_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)


def compressed(request: Request, body: bytes, media_type: str, caching: str) -> Response:
    headers = {"cache-control": caching, "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and media_type != "image/png":
        body, headers["content-encoding"] = _gzip(body), "gzip"
    return Response(body, headers=headers, media_type=media_type)


@lru_cache(maxsize=512)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
