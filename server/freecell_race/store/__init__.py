"""All access to Redis. docs/storage.md lists the keys."""

from .redis.database import StoreError
from .store import Store, UnusableRedis

__all__ = ["Store", "StoreError", "UnusableRedis"]
