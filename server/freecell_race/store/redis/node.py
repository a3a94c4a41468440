"""A connection to one Redis process, whose failures are explained in a sentence."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from .address import Address, Endpoint, Login
from .driver import Argument as Argument
from .driver import Socket
from .driver import pack as pack
from .errors import (
    AuthenticationError,
    ConnectionFailed,
    InvalidResponse,
    RedisError,
    ResponseError,
)
from .errors import LoginRefused as LoginRefused
from .errors import Unreachable as Unreachable

OLDEST_REDIS = 7
TIMEOUT_SECONDS = 3

_TOO_OLD = f"Redis {OLDEST_REDIS} or newer is needed."


class Node(Socket):
    """Connects only when told to, and never sends anything twice. Replies are as Redis gave them.

    Only one task at a time may wait for replies.
    """

    def __init__(self, address: Address, endpoint: Endpoint, login: Login | None = None) -> None:
        self._login = login or address.login
        super().__init__(endpoint, self._login, address.tls)
        self.mode = ""
        """Once connected: standalone, cluster or sentinel."""

    async def connect(self) -> None:
        """Log in, and make sure that this is a Sentinel or a master that is new enough."""
        await self.close()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._open()
                await self.write(pack("HELLO", 2))
                flat = await self.read()
            hello = dict(zip(flat[::2], flat[1::2], strict=True))
            self.mode, version = hello[b"mode"].decode(), hello[b"version"].decode()
            if self.mode != "sentinel" and int(version.split(".")[0]) < OLDEST_REDIS:
                raise Unreachable(f"{self.endpoint} is Redis {version}. {_TOO_OLD}")
            if hello.get(b"role") == b"replica" and self.mode != "cluster":
                raise Unreachable(f"{self.endpoint} is a replica, and a master is needed.")
        except (RedisError, TimeoutError) as error:
            await self.close()
            raise self._explain(error) from None

    async def ask(self, *command: Argument) -> Any:
        (answer,) = await self.exchange([pack(*command)])
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def exchange(self, commands: Sequence[bytes]) -> list[Any]:
        """Send packed commands in one write. Each gets its reply, or else an exception."""
        answers: list[Any] = []
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self.write(b"".join(commands))
                for _ in commands:
                    try:
                        answers.append(await self.read())
                    except ResponseError as refusal:
                        answers.append(refusal)
        except (RedisError, TimeoutError) as error:
            await self.close()
            answers += [self._explain(error)] * (len(commands) - len(answers))
        return answers

    async def track(self, prefix: str, on_change: Callable[[list[bytes] | None], None]) -> None:
        """From now on, ahead of each reply, hear which keys have changed; None means all of them.

        Over RESP3, because RESP2 needs a subscription for it, which a full Redis 8 refuses.
        """
        self._hear_invalidations(on_change)
        await self.ask("HELLO", 3)
        await self.ask("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", prefix)

    def _explain(self, error: Exception) -> Unreachable:
        # Redis quotes the arguments of a command that it does not know, and AUTH's are secret.
        said = str(error).partition(", with args")[0].rstrip(". ")
        match error:
            case Unreachable():
                return error
            case AuthenticationError() if self._login.password:
                return LoginRefused(f"{self.endpoint} refused the user name or password.")
            case AuthenticationError():
                return LoginRefused(f"{self.endpoint} needs a password, and the URL gives none.")
            case TimeoutError():
                problem = f"did not answer within {TIMEOUT_SECONDS} seconds."
            case InvalidResponse():
                problem = "does not answer like a Redis."
            case ResponseError() if "HELLO" in said:
                problem = f"does not know the command HELLO. {_TOO_OLD}"
            case _ if "CERTIFICATE_VERIFY_FAILED" in said:
                why = said.partition("verify failed: ")[2].partition(" (_ssl")[0].rstrip(".")
                problem = f"is not trusted ({why}). Name a private CA with ?ssl_ca_certs=FILE."
            case ConnectionFailed() if not self.mode and "reading" in said:
                problem = "hung up. Check whether it needs rediss://, or a client certificate."
            case _:
                problem = f"failed: {said}."
        return Unreachable(f"{self.endpoint} {problem}")
