"""Taking players' reports, with the evidence as it stands at that moment."""

from ..durations import DAY_MS
from ..phrases import t
from ..protocol.reports import Case, Complaint, Evidence, NewReport, OwnReport
from ..race.refusal import Refusal
from ..race.room import Room
from ..store import Store
from .askers import Caller
from .challenges.tables import ChallengeTable
from .limits import REPORTS, Limits
from .rooms.finding import RoomFinder

MOST_CASES = 500
MOST_COMPLAINTS = 10
"""In one case. Further ones are dropped, so that nobody can push the first evidence out."""
MOST_REPORTERS = 20
KEEP_DAYS = 90
EXPIRY_SECONDS = 3600


async def take_report(
    store: Store,
    rooms: RoomFinder,
    limits: Limits,
    caller: Caller,
    asked: NewReport,
    by: str | None,
) -> None:
    await limits.charge(REPORTS, caller)
    if asked.kind == "name":
        await report_name(store, asked, by)
    elif asked.kind == "challenge":
        await report_challenge(store, asked, by)
    else:
        report = report_room if asked.kind == "room" else report_message
        await report(store, await rooms.find(caller, asked.room), asked, by)


async def report_name(store: Store, asked: NewReport, by: str | None) -> None:
    account = await store.players.get(asked.player)
    if account is None:
        raise Refusal("no_such_player", t("There is no player with that id."))
    await _file(store, Case("player", account.id, []), Evidence("name", account.name), asked, by)


async def report_message(store: Store, room: Room, asked: NewReport, by: str | None) -> None:
    line = await store.rooms.chat_line(room.code, asked.player, asked.at)
    if line is None:
        raise Refusal(
            "no_such_message", t("That message is gone. You can still report its writer's name.")
        )
    evidence = Evidence("message", line.name, line.text, room.code, line.at)
    await _file(store, Case("player", line.player, []), evidence, asked, by)


async def report_room(store: Store, room: Room, asked: NewReport, by: str | None) -> None:
    description = (await store.clubs.load(room.code)).club.description
    evidence = Evidence("room", room.settings.name or "", description, room.code)
    await _file(store, Case("room", room.code, []), evidence, asked, by)


async def report_challenge(store: Store, asked: NewReport, by: str | None) -> None:
    """Files it under the challenger, since banning them takes the title away."""
    table = await ChallengeTable.read(store, asked.challenge)
    if challenger := table.challenger:  # Or their name and the title have gone already.
        evidence = Evidence("challenge", challenger.name, table.settings.name or "")
        await _file(store, Case("player", challenger.id, []), evidence, asked, by)


async def reports_by(store: Store, player: str) -> list[OwnReport]:
    complaints = [each for case in await store.reports.cases() for each in case.complaints]
    return [
        OwnReport(each.evidence.kind, each.reasons[player], each.at)
        for each in complaints
        if player in each.reasons
    ]


async def expire_if_due(store: Store) -> None:
    await store.claims.once_in(EXPIRY_SECONDS, "reports", lambda: expire(store))


async def expire(store: Store) -> None:
    await store.reports.drop_before(await store.now() - KEEP_DAYS * DAY_MS)


async def _file(
    store: Store, subject: Case, evidence: Evidence, asked: NewReport, by: str | None
) -> None:
    now, full = await store.now(), await store.reports.count() >= MOST_CASES

    def add(case: Case) -> None:
        if full and not case.complaints:
            raise Refusal("busy", t("Too many reports are waiting to be read. Try again later."))
        same = next((each for each in case.complaints if each.evidence == evidence), None)
        if same and len(same.reasons) < MOST_REPORTERS:
            same.reasons[by or ""] = asked.reason
        elif not same and len(case.complaints) < MOST_COMPLAINTS:
            case.complaints.append(Complaint(evidence, now, {by or "": asked.reason}))

    await store.reports.change(subject, add)
    # A deletion may have been through the reports since the evidence was read.
    for player in filter(None, [by, subject.id if subject.about == "player" else None]):
        if await store.players.get(player) is None:
            await store.reports.forget(player)
