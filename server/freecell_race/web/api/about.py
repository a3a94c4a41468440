"""The route behind "About and privacy"."""

from ...protocol.about import About
from ...services.about import about
from ...services.services import Services
from ..runtime.logs import logs_requests
from .endpoint import endpoint


@endpoint("GET /about")
async def show(services: Services) -> About:
    """Says who runs this server, and what it keeps for how long."""
    return about(services.config, logs_requests=logs_requests())
