"""Telling our own pages from other sites', under whatever name a proxy gives us."""

import re

from starlette.requests import HTTPConnection

# The prefix makes a browser refuse this cookie from any other host, such as a tunnel's neighbour.
_WITNESS = "__Host-freecell_race_origin"
_WITNESS_LIFE_SECONDS = 400 * 24 * 3600

_ORIGIN = re.compile(r"https?://([\w.:\[\]-]+)(?:/|\Z)", re.ASCII)
_FORWARDED_HOST = re.compile(r'\bhost="?([^";,]+)', re.IGNORECASE)


def visible_host(request: HTTPConnection) -> str:
    """Gives the host in the visitor's address bar, as far as the headers tell."""
    headers = request.headers
    # A page cannot forge these headers, so a proxy's word can be taken without configuration.
    if forwarded := headers.get("x-forwarded-host", "").partition(",")[0].strip():
        return forwarded
    standard = _FORWARDED_HOST.search(headers.get("forwarded", ""))
    return standard[1] if standard else headers.get("host", "")


def is_https(request: HTTPConnection) -> bool:
    return request.headers.get("x-forwarded-proto", "").startswith("https")


def site_root(request: HTTPConnection, public_url: str | None) -> str:
    """Gives the address of the home page, for a link that leaves the site."""
    return public_url or f"{'https' if is_https(request) else 'http'}://{visible_host(request)}/"


def is_ours(url: str, request: HTTPConnection, public_url: str | None) -> bool:
    ours = {
        _plain(request.headers.get("host", "")),
        _plain(visible_host(request)),
        _host_in(public_url or ""),
        request.cookies.get(_WITNESS),
    }
    host = _host_in(url)
    return bool(host) and host in ours


def browser_vouches(request: HTTPConnection) -> bool:
    return request.headers.get("sec-fetch-site") == "same-origin"


def witness_cookie(request: HTTPConnection, public_url: str | None) -> str | None:
    """Makes a cookie that names our origin, for a tunnel that rewrites Host and leaves no trace.

    Browsers vouch for a page's own requests, but not all of them do so for its sockets. This
    cookie carries their word over from the one to the other.
    """
    if not browser_vouches(request):
        return None
    page = request.headers.get("referer", "")
    host = _host_in(page)
    if not host or is_ours(page, request, public_url):
        return None
    return f"{_WITNESS}={host}; Max-Age={_WITNESS_LIFE_SECONDS}; Path=/; Secure; HttpOnly"


def _host_in(url: str) -> str:
    match = _ORIGIN.match(url)
    return _plain(match[1]) if match else ""


def _plain(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
