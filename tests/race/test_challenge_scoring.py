"""A challenge's table, against one worked out from the rule."""

from hypothesis import given
from hypothesis import strategies as st

from freecell_race.challenges.challenge import Challenge, Run
from freecell_race.challenges.scoring import MAX_GHOSTS, Scores
from freecell_race.race.race import Result
from freecell_race.race.settings import Settings

PLAYERS = [f"p{n}" for n in range(12)]
NAMES = {player: player.upper() for player in PLAYERS}
CHALLENGE = Challenge.of("id", "p11", Settings(rounds=3), closes_at=1, now=0)


def run(round, player, mark):
    """A mark over 52 is a finish, and the higher the faster. Any other is the cards home."""
    time_ms = 100_000 - mark if mark > 52 else None
    outcome = "finished" if time_ms else "resigned"
    return Run(round, "race", 0, Result(player, "", 1, outcome, min(mark, 52), mark, 0, time_ms))


@given(st.dictionaries(st.tuples(st.integers(1, 3), st.sampled_from(PLAYERS)), st.integers(49, 56)))
def test_each_round_is_scored_as_one_race_whoever_missed_it(marks):
    merits = {}
    for (round, player), mark in marks.items():
        rivals = [m for (r, p), m in marks.items() if r == round and p != player]
        won = mark > 52 and bool(rivals) and mark >= max(rivals)
        points, wins = merits.get(player, (0, 0))
        merits[player] = points + 1 + sum(mark > each for each in rivals), wins + won

    table = Scores(CHALLENGE, [run(*at, mark) for at, mark in marks.items()], NAMES).table
    assert {line.player: (line.points, line.place) for line in table} == {
        player: (merit[0], 1 + sum(other > merit for other in merits.values()))
        for player, merit in merits.items()
    }
    assert [line.place for line in table] == sorted(line.place for line in table)


def test_the_ghosts_are_the_challenger_and_the_best_of_those_who_moved():
    runs = [run(1, player, 20 - n) for n, player in enumerate(PLAYERS)] + [run(2, "p0", 0)]
    scores = Scores(CHALLENGE, runs, NAMES)
    assert [each.player for each in scores.ghosts_for(1)] == ["p11", *PLAYERS[: MAX_GHOSTS - 1]]
    assert scores.ghosts_for(2) == []
