"""Live sockets. A hub holds only connections and caches, so killing one loses nothing.

socket ─> Session ─> Referee (commands) or Seat (moves) ─> Redis ─> Feed ─> Audience ─> sockets
"""

from .connection import Wire
from .hub import Hub
from .session import Session

__all__ = ["Hub", "Session", "Wire"]
