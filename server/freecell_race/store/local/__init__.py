"""A real Redis with no set-up: found or fetched, and run as a child on a private socket."""

from .process import local_redis, redis_of

__all__ = ["local_redis", "redis_of"]
