"""The room of a club's evening, which runs its rounds by the clock and has no host.

Its deals are a challenge's, and others will play them later. So from the first cards on, it lets
in only those who have raced every round so far, and nobody else can take a seat.
"""

from collections.abc import Iterator

from msgspec import structs

from . import lobby, racing
from .commands import Begin, Context
from .fixture import Fixture
from .room import Room

BETWEEN_ROUNDS_MS = 30_000
PATIENCE_MS = 600_000
"""How long a round waits for anyone at all to be there. Then what is left is played late."""


def begin(room: Room, command: Begin) -> None:
    """Takes the evening's deals, once."""
    if (fixture := room.fixture) and fixture.stage == "gathering":
        fixture.stage, fixture.next_at, fixture.deals = "due", command.at, command.deals
        room.challenge = command.first_round


def call_off(room: Room) -> None:
    if room.fixture and room.fixture.stage == "gathering":
        room.fixture.stage = "called_off"


def count_down_when_due(room: Room, context: Context) -> None:
    fixture = room.fixture
    if fixture is None or not _awaits_round(room, fixture) or context.now < fixture.next_at:
        return
    assert room.challenge
    ends_at = context.now + (room.settings.countdown + room.settings.time_limit) * 1000
    if context.now >= fixture.next_at + PATIENCE_MS or ends_at > room.challenge.closes_at:
        fixture.stage = "over"
    elif any(room.connections_of(player.id) for player in room.people):
        played = len(room.played_races)
        room.hidden_deal = fixture.deals[played]
        room.challenge = structs.replace(room.challenge, round=played + 1)
        racing.count_down(room, context, without_absent=True)
    else:
        fixture.kept_waiting = True


def after_start(room: Room, now: int) -> None:
    """Frees the seats of those who are not in the running round, so that they may play late."""
    if (fixture := room.fixture) and room.phase == "racing" and room.race:
        fixture.stage, fixture.kept_waiting = "under_way", False
        for player in room.people:
            if not room.race.racer(player.id):
                lobby.unseat(room, player, now)


def after_round(room: Room, now: int) -> None:
    """Frees the seats of those whom the cards never reached, and sets the time of the next."""
    if (fixture := room.fixture) and room.latest:
        for result in room.latest.results:
            if result.excused and (player := room.player(result.player)):
                lobby.unseat(room, player, now)
        fixture.next_at = now + BETWEEN_ROUNDS_MS
        if len(room.played_races) == len(fixture.deals) or not room.people:
            fixture.stage = "over"


def deadlines(room: Room) -> Iterator[int]:
    if (fixture := room.fixture) and _awaits_round(room, fixture):
        yield fixture.next_at + (PATIENCE_MS if fixture.kept_waiting else 0)


def holds(room: Room, player: str | None) -> bool:
    """Says whether a player's next round is, or may yet be, raced here and so not played late."""
    if room.fixture is None or room.fixture.stage in ("over", "called_off"):
        return False
    racing_now = room.phase == "racing" and room.race and room.race.racer(player)
    return bool(room.fixture.is_open or room.player(player) or racing_now)


def _awaits_round(room: Room, fixture: Fixture) -> bool:
    return fixture.stage in ("due", "under_way") and not room.is_under_way
