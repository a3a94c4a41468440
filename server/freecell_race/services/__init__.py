"""Use cases that need the store, but no socket and no request."""
