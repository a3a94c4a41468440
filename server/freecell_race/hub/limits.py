"""The first release's path to `services.limits`."""

from ..services.limits import (
    CHAT,
    COMMANDS,
    FRAME_BURST,
    FRAMES_A_SECOND,
    GUESSES,
    MAX_OPEN_SOCKETS,
    NEW_PLAYERS,
    NEW_ROOMS,
    NEW_SOCKETS,
    SEARCHES,
    FrameAllowance,
    Limit,
    Limits,
    busy_address,
)

__all__ = [
    "CHAT",
    "COMMANDS",
    "FRAMES_A_SECOND",
    "FRAME_BURST",
    "GUESSES",
    "MAX_OPEN_SOCKETS",
    "NEW_PLAYERS",
    "NEW_ROOMS",
    "NEW_SOCKETS",
    "SEARCHES",
    "FrameAllowance",
    "Limit",
    "Limits",
    "busy_address",
]
