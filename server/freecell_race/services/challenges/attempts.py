"""Making a challenge, and a player's one attempt at each of its rounds."""

import random
from collections.abc import Awaitable, Callable

from ... import catalogue
from ...challenges.challenge import MAX_PLAYERS, Challenge
from ...games import GameType
from ...phrases import t
from ...race import founding
from ...race.challenge_round import challenge_closed
from ...race.ghosts import ghost_seat
from ...race.refusal import Refusal
from ...store import Store
from ...store.challenges import LIVE, Attempt, StoredChallenge
from ..askers import ELSEWHERE, Asker
from ..daily_attempts import RoomOpener
from .tables import ChallengeTable

DealProver = Callable[[GameType, Asker], Awaitable[int]]
"""Gives a winnable deal of a game that has no catalogue."""
GhostNoter = Callable[[list[str], str, int], Awaitable[None]]
"""Takes the ghosts that a new room has seated, its code and the time, so deletions find them."""
Admitter = Callable[[str, str], Awaitable[None]]
"""Takes a club's code and a player, and refuses one who may not play its evenings."""


class ChallengeAttempts:
    def __init__(
        self, store: Store, prove_deal: DealProver, note_ghosts: GhostNoter, admit: Admitter
    ) -> None:
        self._store = store
        self._prove_deal = prove_deal
        self._note_ghosts = note_ghosts
        self._admit = admit

    async def create(self, challenge: Challenge, asker: Asker | None = None) -> None:
        """Stores a challenge and its first deals. Doing so again changes nothing.

        The catalogue's deals are all drawn now, which refuses rules that have too few. A deal that
        takes a search waits until its round is reached.
        """
        deals: list[int] = []
        for _ in challenge.rounds if challenge.settings.game.rules else [1]:
            deals.append(await self._draw(challenge, deals, asker))
        await self._store.challenges.create(challenge)
        for round, deal in enumerate(deals, 1):
            await self._store.challenges.settle_deal(challenge, round, deal)
        await self._store.directory.note_challenge(challenge.challenger, challenge)

    async def deal_of(self, stored: StoredChallenge, round: int, asker: Asker | None = None) -> int:
        """Returns a round's deal, drawing it if nobody has needed it yet."""
        if round in stored.deals:
            return stored.deals[round]
        drawn = await self._draw(stored.challenge, list(stored.deals.values()), asker)
        return await self._store.challenges.settle_deal(stored.challenge, round, drawn)

    async def room_for(
        self, id: str, player: str, open_room: RoomOpener, asker: Asker | None = None
    ) -> str:
        """Returns the code of the player's one room for their next round, however many tabs ask."""
        while True:
            # Read first, so that a room which appears after this is never taken for a lost one.
            claimed = await self._store.challenges.rooms(id)
            table = await ChallengeTable.read(self._store, id)
            attempt = _next_attempt(table, player)
            if club := table.stored.challenge.club:
                await self._admit(club, player)
            await self._store.directory.note_challenge(player, table.stored.challenge)
            if room := table.live_room_for(player) or table.rooms.get(attempt):
                return room.code
            deal = await self.deal_of(table.stored, attempt.round, asker)
            new = await self._open(table, attempt, deal, open_room)
            challenge, lost = table.stored.challenge, claimed.get(attempt)
            code = await self._store.challenges.claim(challenge, attempt, lost, new)
            if code != new:
                await self._store.rooms.delete(new)
            if code:
                return code

    async def _open(
        self, table: ChallengeTable, attempt: Attempt, deal: int, open_room: RoomOpener
    ) -> str:
        earlier = table.scores.ghosts_for(attempt.round)
        ghosts = [(ghost_seat(run.result), run.race) for run in earlier]
        round = table.stored.challenge.round(attempt.round)
        code = await open_room(
            lambda code, context: founding.challenge_room(
                code, attempt.player, table.settings, round, deal, ghosts, context
            )
        )
        await self._note_ghosts([seat.id for seat, _ in ghosts], code, table.now)
        return code

    async def _draw(self, challenge: Challenge, used: list[int], asker: Asker | None) -> int:
        game, difficulty = challenge.settings.game, challenge.settings.difficulty
        rules = game.rules
        if rules is None:
            return await self._prove_deal(game, asker or Asker(ELSEWHERE, challenge.challenger))
        return catalogue.draw(rules, random.SystemRandom(), difficulty=difficulty, avoid=used)


def _next_attempt(table: ChallengeTable, player: str) -> Attempt:
    """Finds the attempt that a player may begin or return to, or says why there is none."""
    runs = table.stored.runs
    round = table.stored.challenge.next_round(player, runs)
    if round is None:
        raise Refusal("already_played", t("You have played every round of this challenge."))
    room = table.rooms.get(Attempt(round, player))
    if table.state != "open" and not (room and room.is_under_way):
        raise challenge_closed()
    players = {run.player for run in runs} | {each.player for each in table.rooms if each != LIVE}
    if len(players) >= MAX_PLAYERS and player not in players:
        raise Refusal(
            "challenge_full",
            t("This challenge is full: it takes {most} players.", most=MAX_PLAYERS),
        )
    return Attempt(round, player)
