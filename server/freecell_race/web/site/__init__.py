"""The pages and files that a browser is given, and what their server has been told."""

from dataclasses import dataclass

from ...config import Config

LOOPBACK = ("127.0.0.0/8", "::1")


@dataclass(frozen=True)
class Site:
    """What the person who runs the server has told it."""

    redis_url: str
    config: Config
    public_url: str | None = None
    """Where everyone reaches us. This and `lan_url` end in a slash."""
    lan_url: str | None = None
    trusted_proxies: tuple[str, ...] = LOOPBACK
    """Tunnels run on this machine, and without their word all visitors would share one limit."""
