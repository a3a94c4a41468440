"""The HTTP API."""

from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from ..access import entrance, plain
from ..protocol.about import About
from ..protocol.accounts import Credentials
from ..protocol.challenges import ChallengeCard, ChallengeCards, ChallengeCreated, ChallengeView
from ..protocol.clubs import NextEvening, NextEvenings
from ..protocol.history import MOST_ROUNDS, History
from ..protocol.http import ErrorBody, RaceReport, RoomCreated
from ..protocol.leaderboards import LeaderboardPage, Today
from ..protocol.profiles import Profile
from ..protocol.streaks import StreakCard, StreakCards
from ..protocol.versions import PROTOCOL
from ..race.refusal import Refusal
from .club import ClubClient
from .decoding import decode_leniently
from .link import Link
from .room import RoomClient

T = TypeVar("T")

_TIMEOUT_SECONDS = 30


class Client:
    """A server, for any number of players. Whatever the server refuses raises `Refusal`."""

    def __init__(self, url: str, *, access_code: str | None = None) -> None:
        """A private server needs its `access_code`, unless `url` is one that carries it."""
        way_in = entrance(quote(plain(access_code or "")))
        self._api = f"{url.rstrip('/')}/{way_in}api/v1"
        self._http = httpx.AsyncClient(
            base_url=self._api, params={"protocol": PROTOCOL}, timeout=_TIMEOUT_SECONDS
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def about(self) -> About:
        """Returns the server's name and contact, and how long it keeps things."""
        return await self._ask(About, "GET", "about")

    async def create_player(self, name: str) -> Credentials:
        return await self._ask(Credentials, "POST", "players", json={"name": name, "cookie": False})

    async def create_room(self, host: Credentials, **settings: Any) -> str:
        """Open a room, and return its code."""
        return (await self._ask(RoomCreated, "POST", "rooms", host, json=settings)).code

    def enter(
        self, code: str, player: Credentials | None = None, *, watch: bool = False
    ) -> RoomClient:
        """A connection to a room, for `async with`. Without a player it can only watch."""
        return RoomClient(Link(self._socket("rooms", code), _headers(player), watch=watch))

    def watch(self, watch_key: str) -> RoomClient:
        """A connection through a room's watch-only link."""
        return RoomClient(Link(self._socket("watch", watch_key), {}, watch=True))

    async def quick_match(self, player: Credentials) -> str:
        """The code of the room in which strangers are gathering."""
        return (await self._ask(RoomCreated, "POST", "quick-match", player)).code

    async def race_ghosts(self, host: Credentials, race_id: str) -> str:
        """Open a room that runs an ended race again, and return its code."""
        path = f"races/{quote(race_id, safe='')}/ghosts"
        return (await self._ask(RoomCreated, "POST", path, host)).code

    async def history(
        self, code: str, limit: int = MOST_ROUNDS, before: str | None = None
    ) -> History:
        path, page = (
            f"rooms/{quote(code, safe='')}/history",
            {"limit": limit, "before": before or ""},
        )
        return await self._ask(History, "GET", path, params=page)

    async def race(self, race_id: str, viewer: Credentials | None = None) -> RaceReport:
        return await self._ask(RaceReport, "GET", f"races/{quote(race_id, safe='')}", viewer)

    async def leaderboard(
        self, name: str, viewer: Credentials | None = None, **filters: str | int
    ) -> LeaderboardPage:
        path = f"leaderboards/{name}"
        return await self._ask(LeaderboardPage, "GET", path, viewer, params=filters)

    async def profile(self, player_id: str) -> Profile:
        return await self._ask(Profile, "GET", f"players/{quote(player_id, safe='')}")

    async def daily(self, viewer: Credentials | None = None) -> Today:
        return await self._ask(Today, "GET", "daily", viewer)

    async def attempt_daily(self, player: Credentials) -> str:
        """The code of the player's room for today's deal. Joining it starts the attempt."""
        return (await self._ask(RoomCreated, "POST", "daily", player)).code

    async def solo_run(self, player: Credentials, **game: Any) -> str:
        """The code of a room for a timed run. Joining it starts the countdown."""
        return (await self._ask(RoomCreated, "POST", "solo", player, json=game)).code

    async def streak_room(self, player: Credentials, **game: Any) -> str:
        """Returns the code of the player's one room for their solo streak in a game."""
        return (await self._ask(RoomCreated, "POST", "streaks", player, json=game)).code

    async def streaks(self, player: Credentials) -> list[StreakCard]:
        return (await self._ask(StreakCards, "GET", "streaks", player)).streaks

    async def create_challenge(self, player: Credentials, closes_at: int, **settings: Any) -> str:
        """Makes a challenge that closes at a time in milliseconds, and returns its id."""
        terms = {"closes_at": closes_at, **settings}
        return (await self._ask(ChallengeCreated, "POST", "challenges", player, json=terms)).id

    async def challenge(self, id: str, viewer: Credentials | None = None) -> ChallengeView:
        return await self._ask(ChallengeView, "GET", f"challenges/{quote(id, safe='')}", viewer)

    async def challenges(self, player: Credentials) -> list[ChallengeCard]:
        return (await self._ask(ChallengeCards, "GET", "challenges", player)).challenges

    async def attempt_challenge(self, player: Credentials, id: str) -> str:
        """Returns the code of the player's room for their next round. Joining it starts that."""
        path = f"challenges/{quote(id, safe='')}/attempts"
        return (await self._ask(RoomCreated, "POST", path, player)).code

    def club(self, code: str, player: Credentials | None = None) -> ClubClient:
        """Returns a named room's club, as a player uses it. Without one it can only be read."""
        return ClubClient(self._ask, code, player)

    async def evenings(self, player: Credentials) -> list[NextEvening]:
        """Lists what a player can still play in all their clubs, the earliest first."""
        return (await self._ask(NextEvenings, "GET", "me/evenings", player)).evenings

    def _socket(self, kind: str, name: str) -> str:
        return f"ws{self._api.removeprefix('http')}/{kind}/{quote(name, safe='')}/socket"

    async def _ask(
        self, shape: type[T], method: str, path: str, player: Credentials | None = None, **more: Any
    ) -> T:
        response = await self._http.request(method, path, headers=_headers(player), **more)
        if response.is_error and response.headers.get("content-type") == "application/json":
            problem = msgspec.json.decode(response.content, type=ErrorBody).error
            raise Refusal(
                problem.code,
                problem.message,
                reason=problem.reason,
                key=problem.key,
                params=problem.params,
            )
        return decode_leniently(response.raise_for_status().content, shape)


def _headers(player: Credentials | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {player.token}"} if player else {}
