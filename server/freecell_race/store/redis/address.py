"""What a Redis URL says. docs/redis.md lists the forms."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

_REDIS_PORT, _SENTINEL_PORT = 6379, 26379

_SCHEME = re.compile(r"unix|rediss?(\+sentinel|\+cluster)?")
_HOST = re.compile(r"(?:\[(?P<v6>[\da-fA-F:.]+)\]|(?P<name>[\w.-]+))(?::(?P<port>[0-9]{1,5}))?")

_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_TLS_CHOICES = {"ssl_cert_reqs": ("required", "none"), "ssl_check_hostname": ("true", "false")}
_ESCAPE = "In a password, write / ? # [ ] as %2F %3F %23 %5B %5D."


class Endpoint(NamedTuple):
    host: str
    port: int | None
    """None if `host` is the path of a Unix socket."""

    def __str__(self) -> str:
        if self.port is None:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Login:
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    db: int = 0


@dataclass(frozen=True)
class Address:
    seeds: tuple[Endpoint, ...]
    login: Login
    tls: dict[str, str | bool] | None
    service: str | None
    """The master's name, if the seeds are Sentinels."""
    sentinel_login: Login

    @classmethod
    def parse(cls, url: str) -> Self:
        """A `ValueError` quotes little, since any part of a mistyped URL may be its password."""
        scheme = url.strip().partition("://")[0].lower()
        if "://" not in url or not _SCHEME.fullmatch(scheme):
            raise ValueError(
                "it must start with redis://, rediss://, redis+sentinel://, rediss+sentinel:// "
                "or unix://."
            )
        try:
            parts = urlsplit(url.strip())
        except ValueError:
            raise ValueError(f"its brackets do not hold an IPv6 address. {_ESCAPE}") from None
        if "#" in url:
            raise ValueError(f"it holds a #. {_ESCAPE}")
        tls, sentinel = scheme.startswith("rediss"), scheme.endswith("+sentinel")
        options = _options(parts.query, tls=tls, sentinel=sentinel)

        service, db = None, parts.path.strip("/")
        if scheme == "unix":
            if not db:
                raise ValueError("expected a socket's path, as in unix:///run/redis.sock.")
            seeds, db = [Endpoint(unquote(parts.path), None)], ""
        else:
            port = _SENTINEL_PORT if sentinel else _REDIS_PORT
            seeds = [_endpoint(each, port) for each in parts.netloc.rpartition("@")[2].split(",")]
        if sentinel:
            service, _, db = db.partition("/")
            if not service or "@" in service:
                raise ValueError("expected the master's name, as in redis+sentinel://HOST/NAME.")
        db = db or options.get("db", "0")
        if not db.isdecimal():
            raise ValueError(f"the database must be a number, as in redis://HOST/0. {_ESCAPE}")

        username = unquote(parts.username or "") or options.get("username")
        password = unquote(parts.password or "") or options.get("password")
        return cls(
            seeds=tuple(seeds),
            login=Login(username, password, int(db)),
            tls=_tls(options) if tls else None,
            service=service and unquote(service),
            sentinel_login=Login(
                options.get("sentinel_username"), options.get("sentinel_password")
            ),
        )


def _endpoint(text: str, usual_port: int) -> Endpoint:
    match = _HOST.fullmatch(text)
    if not match or not 0 < (port := int(match["port"] or usual_port)) < 2**16:
        raise ValueError(f"expected HOST or HOST:PORT, with commas between several. {_ESCAPE}")
    return Endpoint(match["v6"] or match["name"], port)


def _options(query: str, *, tls: bool, sentinel: bool) -> dict[str, str]:
    known = ["db", "username", "password"]
    known += [*_TLS_FILES, *_TLS_CHOICES] if tls else []
    known += ["sentinel_username", "sentinel_password"] if sentinel else []
    # Not parse_qs, which would turn a password's + into a space.
    pairs = (each.partition("=") for each in query.split("&") if each)
    options = {name: unquote(value) for name, _, value in pairs}
    for name in options.keys() - known:
        found = name if "@" not in query and name.startswith(("ssl", "sentinel")) else "any other"
        raise ValueError(f"this form takes the options {', '.join(known)}, and not {found}.")
    return options


def _tls(options: dict[str, str]) -> dict[str, str | bool]:
    tls: dict[str, str | bool] = {}
    for name in options.keys() & _TLS_FILES:
        if not (path := Path(options[name]).expanduser()).is_file():
            raise ValueError(f"{name} names {path}, and there is no such file.")
        tls[name] = str(path)
    for name in options.keys() & _TLS_CHOICES:
        if (choice := options[name].lower()) not in _TLS_CHOICES[name]:
            raise ValueError(f"{name} must be {' or '.join(_TLS_CHOICES[name])}.")
        tls[name] = {"true": True, "false": False}.get(choice, choice)
    return tls
