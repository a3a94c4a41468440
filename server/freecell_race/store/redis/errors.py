"""The ways in which a command fails. Most are redis-py's own public exceptions."""

from redis.exceptions import (
    AskError,
    AuthenticationError,
    ClusterCrossSlotError,
    ClusterDownError,
    InvalidResponse,
    MovedError,
    NoScriptError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)
from redis.exceptions import ConnectionError as ConnectionFailed

__all__ = [
    "AskError",
    "AuthenticationError",
    "ClusterCrossSlotError",
    "ClusterDownError",
    "ConnectionFailed",
    "InvalidResponse",
    "LoginRefused",
    "MovedError",
    "NoScriptError",
    "ReadOnlyError",
    "RedisError",
    "ResponseError",
    "Unreachable",
]


class Unreachable(ConnectionFailed):
    """The message is a sentence that names the node, and never a password."""


class LoginRefused(Unreachable):
    pass
