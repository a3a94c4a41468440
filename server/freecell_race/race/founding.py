"""New rooms, of each kind."""

from msgspec import structs

from ..games import GameType
from . import racing
from .challenge_round import ChallengeRound
from .commands import Context
from .daily import DAILY, Daily
from .fixture import Fixture
from .ghosts import Rerun
from .record import RaceRecord
from .room import NAMELESS, Person, Player, Presence, Room
from .settings import MAX_SECONDS, Settings
from .upgrading import require_storable, require_upgraded

QUICK_MATCH = Settings(seats=8, countdown=10, time_limit=600, grace=120, boards="sealed")
SOLO = Settings(seats=1, countdown=3, time_limit=3600, name="Timed run")
STREAK = structs.replace(SOLO, time_limit=MAX_SECONDS, name="Solo streak")
"""Its clock is the longest there is, since a lost connection must be able to come back."""
TIME_TO_ARRIVE_MS = 2_000
"""No stranger is sent to a quick match that starts sooner than this."""


def friends_room(code: str, host: str, settings: Settings, context: Context) -> Room:
    require_storable(settings, context)
    room = Room(
        code=code,
        settings=settings,
        owner=host,
        host=host,
        watch_key=context.dice.new_id(code),
        presence={host: Presence(left_at=context.now)},
    )
    racing.choose_deal(room, context.dice)  # Refuses rules for which no deal can be drawn.
    return room


def quick_room(code: str, first: str, context: Context) -> Room:
    # The running order goes by progress, so the results do too, unless an older hub may score it.
    settings = structs.replace(QUICK_MATCH, ranking="home" if context.upgrading else "progress")
    return structs.replace(friends_room(code, first, settings, context), kind="quick")


def ghosts_room(code: str, host: str, record: RaceRecord, context: Context) -> Room:
    """The same race again, against its racers' recorded runs, with the deal still unseen."""
    ghosts = Rerun(record).players
    settings = structs.replace(
        record.settings.individual,
        name=None,
        listed=False,
        rounds=1,
        difficulty=None,
        seats=max(record.settings.seats, 2 * len(ghosts)),
        deal=record.deal,
    )
    return structs.replace(
        friends_room(code, host, settings, context),
        kind="ghosts",
        settings=structs.replace(settings, deal=None),
        hidden_deal=record.deal,
        ghosts_of=record.id,
        players=ghosts,
    )


def daily_room(code: str, player: str, daily: Daily, deal: int, context: Context) -> Room:
    room = friends_room(code, player, DAILY, context)
    return structs.replace(room, kind="daily", hidden_deal=deal, daily=daily)


def challenge_room(
    code: str,
    player: str,
    settings: Settings,
    round: ChallengeRound,
    deal: int,
    ghosts: list[tuple[Player, str]],
    context: Context,
) -> Room:
    """Makes the room for one attempt at a round. Each ghost comes with the id of its race."""
    settings = structs.replace(settings, rounds=1, seats=1 + len(ghosts))
    return structs.replace(
        friends_room(code, player, settings, context),
        kind="challenge",
        hidden_deal=deal,
        challenge=round,
        players=[seat for seat, _ in ghosts],
        ghost_races={seat.id: race for seat, race in ghosts},
    )


def evening_room(
    code: str, club: Room, settings: Settings, fixture: Fixture, context: Context
) -> Room:
    """Makes the room in which a club races one evening. Its hosts, bars and mutes hold there."""
    settings = structs.replace(settings, name=club.settings.name)
    return structs.replace(
        friends_room(code, club.owner, settings, context),
        kind="evening",
        fixture=fixture,
        cohosts=club.cohosts,
        # Without their names, which a deletion would not find here.
        barred=[Person(each.id, NAMELESS) for each in club.barred],
        muted=[each for each in club.muted if not club.is_organiser(each)],
    )


def solo_room(code: str, player: str, settings: Settings, context: Context) -> Room:
    return structs.replace(friends_room(code, player, settings.individual, context), kind="solo")


def streak_room(code: str, player: str, game: GameType, context: Context) -> Room:
    require_upgraded(context, "A solo streak")
    room = friends_room(code, player, for_game(STREAK, game), context)
    return structs.replace(room, kind="streak")


def for_game(settings: Settings, game: GameType) -> Settings:
    """Gives the settings a game, with that game's own way of showing and ranking."""
    return structs.replace(
        settings, variant=game.variant, cells=game.cells, boards=game.boards, ranking=game.ranking
    )


def wants_stranger(room: Room, player: str, now: int) -> bool:
    """Says whether quick match may still send this player here, if there is a seat."""
    if room.latest or room.phase not in ("lobby", "countdown"):
        return False
    too_late = room.race is not None and room.race.starts_at - now < TIME_TO_ARRIVE_MS
    return not too_late or room.player(player) is not None
