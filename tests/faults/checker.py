"""Compares what clients were told with what the store holds, and lists every difference."""

from collections import Counter, defaultdict
from functools import partial
from itertools import product
from typing import NamedTuple

from freecell_race.protocol.to_client import Ack, Rejected, Results, Snapshot
from freecell_race.store import Store, keys
from tests.faults.processes import url_of
from tests.support.races import eventually

_PAGE = 100


class Finding(NamedTuple):
    kind: str
    detail: str


async def check(parties, client, redis):
    """For a store in which these parties' races, all ended, are the only ones."""
    store = redis.client

    async def recorded():
        return not store.exists(*map(keys.unrecorded, range(keys.PARTITIONS)))

    await eventually(recorded)
    findings, reports = [], []
    ledger = [repr(entry) for _, entry in store.xrange(keys.LEDGER)]
    for party in parties:
        history = await client.history(party.code)
        rounds = [played.race for evening in history.evenings for played in evening.rounds]
        if sorted(rounds) != sorted(party.races):
            findings.append(Finding("not ended once", f"{party.races} are stored as {rounds}"))
        for race in party.races:
            if (times := sum(race in entry for entry in ledger)) != 1:
                findings.append(Finding("not counted once", f"{race} is counted {times} times"))
            reports.append(report := await client.race(race))
            for racer in party.racers:
                findings += _check_run(racer, report)
    variants = sorted({report.settings.variant for report in reports})
    for variant in variants:
        its_reports = [report for report in reports if report.settings.variant == variant]
        for name, expected in _leaderboards(its_reports).items():
            if (shown := await _shown(client, name, variant)) != expected:
                findings.append(Finding("wrong leaderboard", f"{name}: {shown}, not {expected}"))
    # Ratings and streaks depend on the order of races, so the ledger's own order is replayed.
    boards = list(product(("rating", "streak"), variants))
    kept = [await _shown(client, *board) for board in boards]
    async with Store.open(url_of(redis)) as anew:
        await anew.books.rebuild()
    if (rebuilt := [await _shown(client, *board) for board in boards]) != kept:
        findings.append(Finding("wrong leaderboard", f"{kept} were rebuilt as {rebuilt}"))
    return findings


async def check_challenges(challengers, client):
    """Each attempt was offered one room, ran one race, and has one run in its table."""
    findings = []
    for attempt in challengers.attempts:
        player, who = attempt.player, f"{attempt.player.id} in {attempt.challenge}"
        view = await client.challenge(attempt.challenge, player)
        runs = [run.race for run in view.rounds[attempt.round - 1].runs if run.player == player.id]
        if len(attempt.codes) != 1 or runs != [attempt.race]:
            findings.append(Finding("not attempted once", f"{who}: {attempt.codes}, {runs}"))
        findings += _check_run(attempt.racer, await client.race(attempt.race, player))
    for player in challengers.players:
        made = sum(attempt.player is player for attempt in challengers.attempts)
        if (counted := (await client.profile(player.id)).total_races) != made:
            findings.append(Finding("not counted once", f"{player.id}: {counted} races of {made}"))
    return findings


def _check_run(racer, report):
    who = f"{racer.id} in {report.id}"
    steps = [step for step in report.played if step.player == racer.id]
    if [(step.n, step.action) for step in steps] != list(
        enumerate(racer.plans[report.id][: len(steps)], 1)
    ):
        yield Finding("doubled or altered", f"{who}: the store has {steps}")
        return
    game = report.settings.game.start(report.deal, autoplay=report.settings.autoplay)
    shown = [game.seen, *(step.action.apply(game) for step in steps)]
    if report.settings.game.hidden:
        yield from _check_faces(racer.history[report.id], shown, who)
    (result,) = [each for each in report.results if each.player == racer.id]
    if (result.home, result.time_ms) != (game.home, steps[-1].at if game.won else None):
        yield Finding("wrong result", f"{who}: {result} after {game.home} cards went home")
    yield from _check_history(racer.history[report.id], steps, report, who)


def _check_faces(history, shown, who):
    """`shown` has the opening's faces, and then those that each stored step turned."""
    for message in history:
        match message:
            case Ack(n=n) if n < len(shown) and message.shown != shown[n]:
                yield Finding("wrong faces", f"{who}: {message}, not {shown[n]}")
            case Snapshot(you=you) if you:
                due, told = set().union(*shown[: you.n + 1]), set(message.shown)
                if not (due <= told if message.sees_boards else due == told):
                    yield Finding("wrong faces", f"{who}: {due ^ told} after {you.n} moves")


def _check_history(history, steps, report, who):
    """A client resends only what a snapshot lacks, so any loss that it repairs shows in one."""
    acknowledged, excuses = 0, {"race_over", "already_done"}
    for message in history:
        match message:
            case Ack(n=n):
                acknowledged = max(acknowledged, n)
            case Rejected() if message.code not in excuses:
                yield Finding("rejected", f"{who}: {message}")
            case Snapshot(you=you) if you:
                if you.n < acknowledged:
                    yield Finding("lost", f"{who}: {you.n} moves after an ack of {acknowledged}")
                # Times too, since a move that was lost and sent again has a later one.
                if you.moves != steps[: you.n]:
                    yield Finding("rewritten", f"{who}: {you.moves} became {steps}")
                acknowledged = max(acknowledged, you.n)
        told = isinstance(message, Results) or getattr(message, "results_race", "") == report.id
        if told:  # A stalled connection's moves may arrive several races later.
            excuses |= {"wrong_race", "not_started"}
        if told and message.results != report.results:
            yield Finding("not ended once", f"{who}: {message.results}, not {report.results}")
    if len(steps) < acknowledged:
        yield Finding("lost", f"{who}: {len(steps)} moves kept of {acknowledged}")


def _leaderboards(reports):
    """Worked out afresh from the results, with none of the server's code."""
    wins, moves, times = Counter(), defaultdict(list), defaultdict(list)
    for result in (result for report in reports for result in report.results):
        if result.outcome == "finished":
            wins[result.player] += result.place == 1 and not result.late
            moves[result.player].append(result.moves)
            if not result.too_fast:
                times[result.player].append(result.time_ms)
    return {
        "wins": dict(+wins),
        "moves": {player: min(values) for player, values in moves.items()},
        "time": {player: min(values) for player, values in times.items()},
    }


async def _shown(client, name, variant):
    shown, page = {}, partial(client.leaderboard, name, variant=variant, limit=_PAGE)
    while entries := (await page(offset=len(shown))).entries:
        shown |= {entry.player.id: entry.value for entry in entries}
    return shown
