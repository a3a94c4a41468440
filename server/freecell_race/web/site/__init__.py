"""The pages and files that a browser is given, and what their server has been told."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from ...access import entrance
from ...config import Config
from ..origins import site_root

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

    def invitation(self, root: str) -> str:
        """Gives an address of the home page that lets its holder in. A page's path may follow."""
        return root + entrance(self.config.access_code)

    def invitation_for(self, request: HTTPConnection) -> str:
        """Gives that address for a link that an answer sends out of the site."""
        return self.invitation(site_root(request, self.public_url))
