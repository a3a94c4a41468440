"""Joining a club, leaving it, and being given a part in running it."""

from ...clubs.club import Club, require_organiser
from ...phrases import t
from ...race.commands import Appoint, Bequeath
from ...race.refusal import Refusal
from ...store import Store
from ...store.jobs import Lease
from .changing import Draft, change_club, read_club, unless_gone
from .reading import ClubNow
from .room_jobs import Enrol
from .rooms import Rooms


class Membership:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms

    async def join(self, code: str, player: str) -> Draft:
        return await change_club(self._store, code, lambda d: d.club.join(player, d.room))

    async def admit(self, code: str, player: str) -> None:
        """Makes a member of someone who is about to play an evening late, or refuses them."""
        with unless_gone():
            await self.join(code, player)

    async def enter_evening(self, code: str, player: str) -> str:
        """Makes a player a member, and returns the room in which they can race tonight."""
        club = await ClubNow.of(self._store, await self.join(code, player))
        if room := club.live_room_for(player):
            return room
        raise Refusal("doors_closed", t("No evening's doors are open to you just now."))

    async def remove(self, code: str, player: str, *, by: str) -> Draft:
        """Lets anyone but the owner leave, and a host remove those below them."""
        room = (await read_club(self._store, code)).room
        if player != by:
            require_organiser(room, by)
        if player == room.owner or (player in room.cohosts and by not in (player, room.owner)):
            raise Refusal("not_allowed", t("That cannot be done to the host."))
        return await self._drop(code, player)

    async def appoint(self, code: str, player: str, *, cohost: bool, by: str) -> Draft:
        draft = await read_club(self._store, code)
        if by != draft.room.owner:
            raise Refusal("not_organiser", t("Only the club's own host chooses co-hosts."))
        if player not in draft.club.roll(draft.room):
            raise Refusal("not_in_club", t("That player is not a member of this club."))
        await change_club(self._store, code, lambda _: None, by=by)  # It now lasts as a club.
        await self._rooms.submit(code, Appoint(player, cohost))
        return await read_club(self._store, code)

    async def enrol(self, lease: Lease[Enrol]) -> None:
        with unless_gone():
            code, players = lease.work.club, lease.work.players
            members = (await read_club(self._store, code)).club.members
            if new := await self._store.players.get_many(p for p in players if p not in members):
                await change_club(self._store, code, lambda draft: draft.club.enrol(new))

    async def forget(self, player: str) -> None:
        """Takes a deleted player out of every club. One that they owned passes to the next."""
        joined, directory = await self._store.clubs.joined(player), self._store.directory
        # An owner who has never used the club's page is known only to its room.
        for code in {*joined, *await directory.visited(player), *await directory.named_in(player)}:
            with unless_gone():
                draft = await read_club(self._store, code)
                if draft.room.owner == player:
                    await self._pass_on(draft)
                if code in joined:
                    await self._drop(code, player)
            await self._store.clubs.forget_member(player, code)

    async def _pass_on(self, draft: Draft) -> None:
        """Gives a club to the first who can run it, or else winds it up."""
        club = draft.club
        others = await self._store.players.get_many(club.roll(draft.room)[1:])
        if heir := next((each for each in others.values() if not each.banned), None):
            await self._rooms.submit(club.code, Bequeath(heir.id))
        elif club != Club(club.code):  # Writing an empty one would only make its room last.
            await change_club(self._store, club.code, lambda draft: draft.club.wind_up())

    async def _drop(self, code: str, player: str) -> Draft:
        if player in (await read_club(self._store, code)).room.cohosts:
            await self._rooms.submit(code, Appoint(player, cohost=False))
        draft = await change_club(self._store, code, lambda draft: draft.club.drop(player))
        await self._store.clubs.forget_member(player, code)
        return draft
