"""Working out a correction's effect on the live books, without replaying the whole ledger.

A race touches two things. Its own racers' records, wins and rivals are made anew from their own
races. Ratings spread further, and are carried forward through the later races that they reach.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from ...ranking.careers import Career
from ...ranking.earnings import Earned, Posted, new_skills, share_of
from ...ranking.entries import Correction, Raced, Unbanned, Voided
from ...ranking.rerating import Chapter, NeedsRebuild, Rerating
from .books import Books
from .ledger import Ledger
from .posting import Posting

MOST_RERATED = 5000
"""Races. All their writes go in one script, and moves wait while it runs."""
_READ_AT_ONCE = 500


class Revision:
    def __init__(self, books: Books, ledger: Ledger, posting: Posting) -> None:
        self.players: set[str] = set()
        """Those whose books it has read, so that a new entry about one of them outdates it."""
        self._books = books
        self._ledger = ledger
        self._posting = posting
        self._rerating = Rerating()
        self._chapters: dict[int, Chapter] = {}
        self._changed: set[int] = set()

    async def make(self, correction: Correction) -> None:
        """Adds the writes to the posting, or raises `NeedsRebuild`."""
        if isinstance(correction, Voided):
            await self._void(correction.race)
        elif isinstance(correction, Unbanned):
            await self._unban(correction.player)
        else:
            raise NeedsRebuild  # The books no longer say what a voided race had earned.
        for number in sorted(self._changed):
            self._posting.note(self._chapters[number].race.id, self._chapters[number].posted)

    async def _void(self, race_id: str) -> None:
        (posted,) = await self._books.posted([race_id])
        if posted is None or posted.number is None:
            raise NeedsRebuild
        (voided,) = await self._read([posted.number])
        racers = [each.player for each in voided.race.placings]
        for player, _ in voided.rated():
            self._rerating.skills[player, voided.race.game.id] = voided.skills_before()[player]
        deleted = {each for each in racers if await self._ledger.has_deleted(each)}
        self._chapters[voided.number] = Chapter(voided.number, voided.race, Posted("voided"))
        self._changed.add(voided.number)
        # A deleted player's races are listed nowhere, so their next best cannot be found.
        untraceable = {
            each.player
            for each in voided.posted.players
            if each.player in deleted
            and (each.records or each.streak or voided.race.counts == "daily")
        }
        await self._rerate_from(voided.number + 1, untraceable)
        self._posting.only_deal = voided.race.deal
        for player in set(racers) - deleted:
            career = await self._books.career(player)
            await self._remake(player, career, await self._history(player))
        await self._pass_on_ratings(but=racers)

    async def _unban(self, player: str) -> None:
        if await self._ledger.has_deleted(player):
            raise NeedsRebuild
        history = await self._history(player)
        career = await self._books.career(player)
        if not career.gone:
            return
        latest = {each.race.game.id: each for each in history if player in dict(each.rated())}
        for game, each in latest.items():
            skills, _ = new_skills(each.race, each.skills_before())
            self._rerating.skills[player, game] = skills[player]
        missed = [each for each in history if not _earned_in(each, player)]
        for each in missed:  # Races that were under way when the ban came.
            order = [placing.player for placing in each.race.placings]
            each.posted.players.append(Earned(player))
            each.posted.players.sort(key=lambda earned: order.index(earned.player))
            self._changed.add(each.number)
            game = each.race.game.id
            self._rerating.skills.setdefault((player, game), career.skill(game))
        if missed:
            await self._rerate_from(missed[0].number)
        await self._remake(player, Career(), history)
        await self._pass_on_ratings(but=[player])

    async def _rerate_from(self, first: int, untraceable: Collection[str] = ()) -> None:
        if not (self._rerating.skills or untraceable):
            return
        for start in range(first, self._books.length + 1, _READ_AT_ONCE):
            entries = await self._ledger.after(start - 1, _READ_AT_ONCE)
            numbered = zip(range(start, self._books.length + 1), entries, strict=False)
            for chapter in await self._load({n: x for n, x in numbered if isinstance(x, Raced)}):
                if any(_earned_in(chapter, player) for player in untraceable):
                    raise NeedsRebuild
                self._rerating.take(chapter)
            if len(self._rerating.chapters) > MOST_RERATED:
                raise NeedsRebuild
        self._changed.update(each.number for each in self._rerating.chapters)

    async def _remake(self, player: str, was: Career, history: Sequence[Chapter]) -> None:
        """Posts all of a player's races again. Of one who is gone, only what each counted for."""
        career, posting = Career(), self._posting
        if not was.gone:
            posting.clear(player, was, await self._books.boards_with(player, posting.now))
        for chapter in history:
            race, earned = chapter.race, _earned_in(chapter, player)
            if earned is None:
                continue
            share = share_of(race, race.placing(player), career, earned.rating)
            if share.earned != earned:
                chapter.posted.players[chapter.posted.players.index(earned)] = share.earned
                self._changed.add(chapter.number)
            if not was.gone:
                posting.add_share(chapter.number, race, share)
        for game, form in career.forms.items():
            form.skill = self._rerating.skills.get((player, game), was.skill(game))
        if history and not was.gone:
            posting.save({player: career})

    async def _pass_on_ratings(self, but: Collection[str]) -> None:
        """Changes the ratings of those whose other results stand."""
        reached = {player for player, _ in self._rerating.skills} - set(but)
        self.players |= reached | set(but)
        careers = {p: c for p, c in (await self._books.careers(reached)).items() if not c.gone}
        points: Counter[tuple[str, str]] = Counter()
        for chapter in self._rerating.chapters:
            for player, change in chapter.rated():
                if player in careers:
                    points[player, chapter.race.game.id] += 1
                    self._posting.add_rating(chapter.number, chapter.race, player, change)
        for (player, game), count in points.items():
            self._posting.shorten_chart(player, game, count)
            careers[player].form(game).skill = self._rerating.skills[player, game]
        self._posting.save(careers)

    async def _history(self, player: str) -> list[Chapter]:
        """Reads a player's races that count, the earliest first."""
        self.players.add(player)
        numbers = await self._ledger.numbers_of(player, up_to=self._books.length)
        return [each for each in await self._read(numbers) if each.posted.unrated != "voided"]

    async def _read(self, numbers: list[int]) -> list[Chapter]:
        unread = [number for number in numbers if number not in self._chapters]
        for first in range(0, len(unread), _READ_AT_ONCE):
            page = unread[first : first + _READ_AT_ONCE]
            await self._load(dict(zip(page, await self._ledger.races(page), strict=True)))
        return [self._chapters[number] for number in numbers]

    async def _load(self, races: dict[int, Raced]) -> list[Chapter]:
        """Gives one chapter for each race, however often it is asked for, since they are edited."""
        posted = await self._books.posted([race.id for race in races.values()])
        for (number, race), each in zip(races.items(), posted, strict=True):
            if each is None:  # A rebuild has replaced these books.
                raise NeedsRebuild
            self._chapters.setdefault(number, Chapter(number, race, each))
        return [self._chapters[number] for number in races]


def _earned_in(chapter: Chapter, player: str) -> Earned | None:
    return next((each for each in chapter.posted.players if each.player == player), None)
