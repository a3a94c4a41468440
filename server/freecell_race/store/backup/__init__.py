"""Moving everything lasting between a Redis and a file. docs/redis.md describes the file."""

from .file import BadBackup, Summary, verify
from .restoring import restore
from .taking import back_up

__all__ = ["BadBackup", "Summary", "back_up", "restore", "verify"]
