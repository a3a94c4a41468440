"""The fast path: all that a move passes through between its frame and the store."""
