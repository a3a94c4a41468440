"""Answering a racer's requests for hints."""

from contextlib import suppress
from functools import partial

from ..protocol.to_client import Error, Hint, Ok
from ..protocol.views import MoveView
from ..race import racing
from ..race.commands import Actor, AskHint
from ..race.refusal import Refusal
from ..race.steps import final_line
from ..services import metrics
from ..services.askers import Asker
from ..services.chores import Chores
from ..services.rooms.referee import Referee
from ..services.solvers import Solvers, while_wanted
from ..store import StoreError
from .connection import Connection
from .fanout.feed import UNAVAILABLE, Feed


class Hints:
    """Finds one socket's hints in the background, so that its moves do not wait for a search.

    A hint is counted only once it has been found, and its request is answered only then.
    """

    def __init__(
        self,
        feed: Feed,
        connection: Connection,
        asker: Asker,
        referee: Referee,
        solvers: Solvers,
        chores: Chores,
    ) -> None:
        self._referee = referee
        self._solvers = solvers
        self._chores = chores
        self._asker = asker
        self._feed = feed
        self._connection = connection
        self._asked: dict[str, list[int | None]] = {}
        """By race, the ids of the requests that the next search will answer."""

    def ask(self, request: AskHint, actor: Actor, asked: int | None) -> None:
        """Starts a search, or refuses at once someone who may not have a hint."""
        racing.racer_to_help(self._feed.mirror.room, actor, request.race)
        self._asked.setdefault(request.race, []).append(asked)
        key = "hint", request.race, self._connection
        self._chores.start(key, partial(self._answer, request, actor))

    async def _answer(self, request: AskHint, actor: Actor) -> None:
        if not (requests := self._asked.pop(request.race, [])):
            return
        try:
            hint = await self._search(request.race, actor.person.id)
            seq = await self._referee.submit(self._feed.code, request, actor, self._is_here)
        except Refusal as refusal:
            self._refuse(requests, refusal)
        except StoreError:
            metrics.REDIS_ERRORS.inc()
            self._refuse(requests, UNAVAILABLE)
        else:
            with suppress(Refusal, StoreError):  # It has been counted, so it is owed.
                await self._feed.reach(seq)
            self._feed.audience.catch_up(self._connection)
            for asked in requests:
                if asked is not None:
                    self._connection.send(Ok(asked))
            self._connection.send(hint)

    async def _search(self, race_id: str, player: str) -> Hint:
        race = racing.running(self._feed.mirror.room, race_id)
        steps = list(self._feed.mirror.steps_of(player))
        seen, line = self._feed.mirror.game_of(race, player).seen, final_line(steps)
        search = partial(race.game_of(player).hint, seen, line, autoplay=race.settings.autoplay)

        async def wanted() -> bool:
            return self._is_here() and self._feed.mirror.room.phase == "racing"

        hint = await while_wanted(self._solvers.request(search, self._asker), wanted)
        move = MoveView.of(hint.move) if hint.move else None
        return Hint(race_id, len(steps), hint.verdict, move)

    def _is_here(self) -> bool:
        return self._connection in self._feed.audience.connections

    def _refuse(self, requests: list[int | None], refusal: Refusal) -> None:
        for asked in requests:
            self._connection.send(Error.of(refusal, asked))
