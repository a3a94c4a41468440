"""Changing rooms: the referee, and what it fetches for a decision that cannot fetch for itself."""
