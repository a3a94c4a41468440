"""What a client knows of its room, kept up to date from the server's messages."""

from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from ..engine import Card, Game
from ..games import VARIANTS, CardId, Play
from ..protocol import to_client
from ..protocol.chat_history import KEPT_BY_CLIENT
from ..protocol.to_client import Chat, SeatHeld, Snapshot, ToClient
from ..protocol.versions import upgrade_needed
from ..protocol.views import RacerView, RaceView, RoomView, StepView
from ..race.race import Result
from ..race.room import SeatLoss
from .decoding import decode_leniently
from .hand import Hand, new_game

S = TypeVar("S", bound=msgspec.Struct)


class RoomState:
    room: RoomView
    """Set by the first snapshot."""
    _outline: Snapshot
    """The latest snapshot with its patches, and without its steps."""

    def __init__(self) -> None:
        self.race: RaceView | None = None
        self.racers: dict[str, RacerView] = {}
        self.played: list[StepView] = []
        self.results: list[Result] | None = None
        self.results_race: str | None = None
        self.seat: SeatHeld | None = None
        self.why_unseated: SeatLoss | None = None
        self.chat: list[Chat] = []
        self.spectators = 0
        self.latest_hint: to_client.Hint | None = None
        self.hand: Hand | None = None
        self.faces: dict[CardId, Card] = {}
        """Those that we have been shown in this race, if its game has face-down cards."""

    @property
    def knows_the_game(self) -> bool:
        """Says whether this release has the rules of the room's game, and so can play it."""
        return (self.race or self.room).settings.variant in VARIANTS

    def game_of(self, player: str) -> Game | Play:
        """A racer's game as far as we have been shown it."""
        if self.race is None or self.race.withheld:
            raise LookupError("No race has started.")
        if not self.knows_the_game:
            raise upgrade_needed()
        game = new_game(self.race, tuple(self.faces.items()), player)
        for step in self.played:
            if step.player == player:
                step.action.apply(game)
        return game

    def update(self, message: ToClient) -> None:
        match message:
            case to_client.Snapshot():
                self._replace(message)
            case to_client.RoomChanged():
                self.room = message.room
            case to_client.Patch():
                outline = _with_fields(self._outline, message.snapshot)
                self._take(replace(outline, room=_patched_room(self.room, message)))
            case to_client.Progress():
                self.racers.update((racer.player, racer) for racer in message.racers)
            case to_client.Played():
                self.played += message.moves
                self.faces.update(message.shown or ())
            case to_client.Chat():
                self.chat = KEPT_BY_CLIENT.latest([*self.chat, message])
            case to_client.Spectators():
                self.spectators = message.count
            case to_client.Hint():
                self.latest_hint = message
            case to_client.Ack() if self.hand and self.hand.race.id == message.race:
                self.hand.stored = max(self.hand.stored, message.n)
                self.faces.update(message.shown or ())
                self.hand.learn(message.shown or ())
                self.play_due()
            case to_client.Rejected() if self.hand and self.hand.race.id == message.race:
                self.hand.adopt(self.hand.actions[: message.n - 1])

    def play_due(self) -> None:
        """Makes any moves of autoplay, while this client holds the seat in a running race."""
        if self.hand and self.seat == "here" and self.room.phase == "racing":
            self.hand.play_due()

    def _replace(self, snapshot: Snapshot) -> None:
        self.racers = {racer.player: racer for racer in snapshot.racers}
        self.played, self.chat = list(snapshot.played), list(snapshot.chat)
        self.spectators, self.faces = snapshot.spectators, {}
        self._take(snapshot)

    def _take(self, snapshot: Snapshot) -> None:
        """Takes the part of a snapshot that a patch can change."""
        self._outline = replace(snapshot, played=[], you=None, shown=msgspec.UNSET)
        self.faces.update(snapshot.shown or ())
        self.room, self.race, self.seat = snapshot.room, snapshot.race, snapshot.seat
        self.why_unseated = snapshot.why_unseated
        self.results, self.results_race = snapshot.results, snapshot.results_race
        if snapshot.race is None or (self.hand and self.hand.race.id != snapshot.race.id):
            self.hand = None
        if snapshot.race and snapshot.you and snapshot.you.board and self.knows_the_game:
            self.hand = self.hand or Hand(snapshot.race, snapshot.you.player or None)
            self.hand.learn(snapshot.shown or ())
            self.hand.reconcile([step.action for step in snapshot.you.moves])
            self.play_due()


def _patched_room(room: RoomView, patch: to_client.Patch) -> RoomView:
    players = {player.id: player for player in (*room.players, *patch.players)}
    seated = [player for player in players.values() if player.id not in patch.unseated]
    return _with_fields(replace(room, players=seated), patch.room)


def _with_fields(view: S, fields: dict[str, Any]) -> S:
    """Returns the view with these fields, which are as JSON gave them, in place of its own."""
    if not fields:
        return view
    return decode_leniently(msgspec.json.encode(msgspec.to_builtins(view) | fields), type(view))
