"""One connection to a room."""

import asyncio
from collections.abc import AsyncIterator, Callable
from itertools import count
from typing import Any, Self, TypeVar

import msgspec

from ..engine import Game, Move
from ..games import Play
from ..protocol import to_client
from ..protocol.to_client import ToClient
from ..protocol.to_server import React, Say
from ..protocol.versions import upgrade_needed
from ..protocol.views import RaceView
from ..race import commands
from ..race.forms.teams import Team
from ..race.handicaps.handicap import Handicap
from ..race.race import Result
from ..race.refusal import Refusal
from ..race.steps import Action
from ..solver import StrengthName
from .hand import Hand
from .link import Link
from .state import RoomState

T = TypeVar("T")


def _cut_off() -> Refusal:
    return Refusal("dropped", "The connection dropped before the answer came.")


class RoomClient(RoomState):
    """Reconnects by itself, and sends again any move that the server has not stored."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.connected = False
        self._link = link
        self._ids = count(1)
        self._answers: dict[int, Refusal | None] = {}
        self._drops = 0
        self._last_error = Refusal("closed", "The connection has been closed.")
        self._rejection: Refusal | None = None
        self._changed = asyncio.Event()
        self._unsent = asyncio.Event()
        self._inboxes: list[asyncio.Queue[ToClient]] = []

    async def __aenter__(self) -> Self:
        self._reader = asyncio.create_task(self._link.run(self._receive, self._dropped))
        self._reader.add_done_callback(lambda _: self._wake())
        self._writer = asyncio.create_task(self._send_moves())
        try:
            await self.until(lambda: self.connected or self._drops)
            if not self.connected:
                raise self._last_error
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in (self._reader, self._writer):
            task.cancel()
        await asyncio.wait([self._reader, self._writer])

    async def join(self) -> None:
        await self.command(commands.Join())

    async def leave(self) -> None:
        await self.command(commands.Leave())

    async def ready(self, ready: bool = True) -> None:
        await self.command(commands.Ready(ready))

    async def start(self) -> None:
        await self.command(commands.Start())

    async def rematch(self) -> None:
        await self.command(commands.Rematch())

    async def configure(self, **settings: Any) -> None:
        await self.command(commands.Configure(settings))

    async def resign(self) -> None:
        await self.stored()
        await self.command(commands.Resign(self._hand.race.id))

    async def add_bot(self, strength: StrengthName = "steady") -> None:
        await self.command(commands.AddBot(strength))

    async def set_handicap(
        self, player: str, *, cells: int = 0, hints: int = 0, head_start: int = 0
    ) -> None:
        """Gives a seat extra cells, hints or seconds of head start. With none, it is cleared."""
        await self.command(commands.SetHandicap(player, Handicap(cells, hints, head_start)))

    async def make_close(self, close: bool = True) -> None:
        """Has the room set its handicaps from its own results, after each round."""
        await self.command(commands.MakeClose(close))

    async def set_team(self, team: Team, player: str | None = None) -> None:
        """Changes your side between races. The host may name another player to move."""
        await self.command(commands.SetTeam(team, player))

    async def balance_teams(self) -> None:
        """Makes the teams even in size and, by this room's results, in strength."""
        await self.command(commands.BalanceTeams())

    async def hint(self) -> to_client.Hint:
        """Ask what to play next, in a room that allows it."""
        await self.stored()
        self.latest_hint = None
        await self.command(commands.AskHint(self._hand.race.id))
        drops = self._drops
        await self.until(lambda: self.latest_hint or self._drops > drops or not self.connected)
        if self.latest_hint is None:
            raise _cut_off()
        return self.latest_hint

    async def say(self, text: str) -> None:
        await self.command(Say(text))

    async def command(self, message: commands.PersonCommand | Say | React) -> None:
        """Send a command and wait for its effect. One cut off by a drop is not sent again."""
        await self.until(lambda: self.connected)
        asked, drops = next(self._ids), self._drops
        await self._link.send({**msgspec.to_builtins(message), "id": asked})
        await self.until(lambda: asked in self._answers or self._drops > drops)
        if refusal := self._answers.pop(asked, _cut_off()):
            raise refusal

    @property
    def game(self) -> Game | Play:
        """Your own game, including moves that are still on their way."""
        return self._hand.game

    def play(self, move: Move) -> None:
        """Make a move at once, and send it in the background. An illegal one raises here."""
        self._act(Action.of(move))

    def undo(self) -> None:
        self._act(Action("undo"))

    def restart(self) -> None:
        self._act(Action("restart"))

    async def stored(self) -> None:
        """Wait until Redis has all your moves, and you the faces that they turned.

        If one was rejected, it is taken back and raised.
        """
        hand = self._hand
        await self.until(lambda: hand.stored >= len(hand.actions) or self.hand is not hand)
        rejection, self._rejection = self._rejection, None
        if rejection:
            raise rejection

    async def started(self) -> RaceView:
        """Wait until a race is under way, and any head start that others have on you is over."""

        def dealt() -> RaceView | None:
            race = self.race if self.room.phase == "racing" else None
            return race if race and not race.withheld else None

        return await self.until(dealt)

    def play_on(self) -> Play:
        """Returns your game of the race that has just ended, to finish by yourself and unranked.

        It holds every card, and nothing of it is sent. Ask before the room returns to its lobby.
        """
        hand, deal = self._hand, self.race and self.race.deal
        if self.room.phase != "results" or not deal:
            raise Refusal("race_running", "A game can be played on once its race has ended.")
        game = hand.race.game_of(hand.player).start(deal, autoplay=hand.race.settings.autoplay)
        for action in hand.actions:
            action.apply(game)
        return game

    async def finished(self) -> list[Result]:
        """Wait for the results of the race under way, or else of the latest."""
        race = self.race and self.race.id
        return await self.until(lambda: self.results if race in (None, self.results_race) else None)

    async def until(self, condition: Callable[[], T | None]) -> T:
        """Wait until `condition`, tried after each message, gives something true."""
        while not (result := condition()):
            if self._reader.done():
                failure = None if self._reader.cancelled() else self._reader.exception()
                raise failure or self._last_error
            await self._changed.wait()
        return result

    async def messages(self) -> AsyncIterator[ToClient]:
        """Every message from now on."""
        inbox: asyncio.Queue[ToClient] = asyncio.Queue()
        self._inboxes.append(inbox)
        try:
            while await self.until(inbox.qsize):
                yield inbox.get_nowait()
        finally:
            self._inboxes.remove(inbox)

    @property
    def _hand(self) -> Hand:
        if self.hand is None:
            if self.race and not self.knows_the_game:
                raise upgrade_needed()
            raise Refusal("not_racing", "You are not in a race.")
        return self.hand

    def _act(self, action: Action) -> None:
        self._hand.act(action)
        self.play_due()
        self._unsent.set()

    async def _send_moves(self) -> None:
        while await self._unsent.wait():
            self._unsent.clear()
            while self.connected and self.hand and (turn := self.hand.next_unsent()):
                await self._link.send(turn)

    def _receive(self, message: ToClient) -> None:
        self.update(message)
        match message:
            case to_client.Snapshot() | to_client.Patch():
                self.connected = self._link.resumes = True
                if self.seat in ("here", "elsewhere"):
                    self._link.watch = self.seat == "elsewhere"
                self._unsent.set()
            case to_client.Ack() if self.hand and self.hand.sent < len(self.hand.actions):
                self._unsent.set()  # Its faces have made moves of autoplay due.
            case to_client.Ok():
                self._answers[message.id] = None
            case to_client.Error(id=None):
                self._last_error = _refusal(message)
            case to_client.Error(id=int(asked)):
                self._answers[asked] = _refusal(message)
            case to_client.Rejected():
                self._rejection = self._rejection or _refusal(message)
        for inbox in self._inboxes:
            inbox.put_nowait(message)
        self._wake()

    def _dropped(self) -> None:
        self.connected = False
        self._drops += 1
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()


def _refusal(sent: to_client.Error | to_client.Rejected) -> Refusal:
    reason = sent.reason if isinstance(sent, to_client.Error) else None
    return Refusal(sent.code, sent.message, reason=reason, key=sent.key, params=sent.params)
