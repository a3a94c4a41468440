"""The browser app's files: read at the start, joined when first asked for, and cached for good."""

import base64
import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path

import rcssmin
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ... import bundled
from . import bundles, javascript
from .bundles import File
from .languages import Language, Languages

# Not `mimetypes`, which takes a system's word for it, and some systems call a module plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"
_JOINED = re.compile(r"(?P<folder>pages/[\w-]+)/[\w-]+\.(?:joined\.css|(?P<language>[\w-]+)\.js)")


class Assets:
    def __init__(self, folder: Path, locales: Path = bundled.LOCALES) -> None:
        self.languages = Languages(locales)
        self.files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        self.fingerprint = hashlib.sha256(repr(self.files).encode()).hexdigest()[:10]
        self.module = cache(self._module)
        self.scripts = cache(self._scripts)
        self.styles = cache(self._styles)

    def modules(self, entry: str) -> list[str]:
        """Lists the module and all that it imports, now or later, each after its own imports."""
        return bundles.reached(entry, self.module, late=True)

    def stylesheet(self, entry: str) -> str:
        """Adds a page's stylesheet to `files`, and returns its path."""
        joined = self.styles(entry)
        self.files[joined.path] = joined.body
        return joined.path

    def address(self, path: str) -> str:
        """Gives the address of a file that is served as it is, such as a picture."""
        return File(path, self.files[path]).address

    async def serve(self, request: Request) -> Response:
        path, fingerprint = request.path_params["path"], request.path_params["fingerprint"]
        file = await run_in_threadpool(self._find, path)
        exact = file is not None and file.address == f"static/{fingerprint}/{path}"
        # During an upgrade, a page from another hub asks for its own version. Our picture or
        # stylesheet will do for once. Our script would not fit, so the page must ask again.
        if file is None or (not exact and path.endswith(".js") and path not in self.files):
            raise HTTPException(404, headers={"cache-control": "no-store"})
        caching = _FOR_GOOD if exact or fingerprint == self.fingerprint else "no-store"
        return compressed(request, file.body, _TYPES[Path(path).suffix], caching)

    def _find(self, path: str) -> File | None:
        if path in self.files:
            return File(path, self.files[path])
        named = _JOINED.fullmatch(path)
        if not named or (entry := f"{named['folder']}/page.js") not in self.files:
            return None
        if not named["language"]:
            files = [self.styles(entry)]
        else:
            language = self.languages.named(named["language"])
            files = self.scripts(entry, language) if language else []
        return next((file for file in files if file.path == path), None)

    def _module(self, path: str) -> javascript.Module:
        if path not in self.files:
            raise javascript.Unsupported(f"{path} is imported, and there is no such module.")
        return javascript.read_module(path, self.files[path].decode())

    def _scripts(self, entry: str, language: Language) -> list[File]:
        return bundles.scripts(entry, self.module, language)

    def _styles(self, entry: str) -> File:
        """Joins the shared styles and the style beside each module, late ones included."""
        parts = [path for path in self.files if path.startswith("styles/")]
        parts += (f"{module.removesuffix('.js')}.css" for module in self.modules(entry))
        joined = b"".join(self.files.get(part, b"") for part in parts)
        return File(f"{entry.removesuffix('.js')}.joined.css", minify_styles(joined))


def minify_styles(styles: bytes) -> bytes:
    # rcssmin drops the space from `p :hover` inside @container, but not from `p *:hover`.
    minified: bytes = rcssmin.cssmin(re.sub(rb"(?m)(?<=\S) (?=:.*[{,]$)", b" *", styles))
    return minified


@cache
def boot_script() -> str:
    """Gives the one inline script, which has to be there when no other script can be had."""
    return javascript.minify((bundled.CLIENT / "boot.js").read_text("utf-8"))


def boot_script_hash() -> bytes:
    return policy_hash(boot_script()).encode()


def policy_hash(inline: str) -> str:
    """Names an inline script or style as a Content-Security-Policy does."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def compressed(request: Request, body: bytes, media_type: str, caching: str) -> Response:
    headers = {"cache-control": caching, "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and media_type != "image/png":
        body, headers["content-encoding"] = _gzip(body), "gzip"
    return Response(body, headers=headers, media_type=media_type)


@lru_cache(maxsize=512)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
