"""A challenge's terms, and the runs that have been made at it."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, structs

from ..durations import DAY_MS
from ..phrases import t
from ..race.challenge_round import ChallengeRound
from ..race.race import Result
from ..race.record import RaceSummary
from ..race.refusal import Refusal
from ..race.settings import Settings

MAX_ROUNDS = 10
MAX_DAYS = 31
MAX_PLAYERS = 200
COUNTDOWN_SECONDS = 3


class Challenge(Struct, omit_defaults=True):
    """The terms, which never change. They hold no deal and no player's name."""

    id: str
    challenger: str
    settings: Settings
    closes_at: int
    club: str | None = None
    """The code of the club whose evening it is."""

    @classmethod
    def of(cls, id: str, challenger: str, settings: Settings, closes_at: int, now: int) -> Self:
        """Checks the terms, and replaces the settings that only a live race can use."""
        if closes_at <= now:
            raise Refusal("bad_closing_time", t("That closing time has already passed."))
        if closes_at > now + MAX_DAYS * DAY_MS:
            raise Refusal(
                "bad_closing_time", t("A challenge closes within {days} days.", days=MAX_DAYS)
            )
        require_playable_apart(settings)
        # A ghost's board would be the answer sheet, and its finish must not shorten the clock.
        fair = structs.replace(
            settings.individual, seats=1, boards="sealed", grace=settings.time_limit, listed=False
        )
        return cls(id, challenger, fair, closes_at)

    @property
    def rounds(self) -> range:
        return range(1, self.settings.rounds + 1)

    def round(self, number: int) -> ChallengeRound:
        return ChallengeRound(self.id, number, self.settings.rounds, self.closes_at)

    def next_round(self, player: str | None, runs: Iterable["Run"]) -> int | None:
        """Finds the first round that a player has not played."""
        played = {run.round for run in runs if run.player == player}
        return next((number for number in self.rounds if number not in played), None)


def require_playable_apart(settings: Settings) -> None:
    """Refuses settings that choose a deal, need too many, or need everyone there at once."""
    if settings.rounds > MAX_ROUNDS:
        raise Refusal(
            "bad_settings", t("A challenge has from 1 to {most} rounds.", most=MAX_ROUNDS)
        )
    if settings.deal is not None:
        raise Refusal(
            "bad_settings", t("A challenge's deals are secret, so they cannot be chosen.")
        )
    if settings.knockout or settings.teams:
        raise Refusal("bad_settings", t("A challenge cannot be a knockout or have teams."))


class Run(Struct, omit_defaults=True):
    """One person's ended attempt at one round."""

    round: int
    race: str
    ended_at: int
    result: Result
    """Without its name, which is looked up whenever it is shown."""
    live: bool = False
    """It was raced in an evening's own room."""

    @classmethod
    def all_in(cls, race: RaceSummary) -> list[Self]:
        """Makes a run for each person in a race that was a round of a challenge."""
        assert race.challenge
        round, live = race.challenge.round, race.challenge.live
        return [
            cls(round, race.id, race.ended_at, structs.replace(result, name=""), live)
            for result in race.results
            # Whoever a live round's cards never reached may still play it late.
            if not (result.bot or (live and result.excused))
        ]

    @property
    def player(self) -> str:
        return self.result.player
