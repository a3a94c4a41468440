"""An async Python client: create players and rooms, race, and watch. See docs/sdk.md."""

from ..engine import Move
from ..race.refusal import Refusal
from .client import Client
from .club import ClubClient
from .room import RoomClient

__all__ = ["Client", "ClubClient", "Move", "Refusal", "RoomClient"]
