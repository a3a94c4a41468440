"""The books of ended races with no Redis, and checks that every view of a race says the same."""

from collections import Counter, defaultdict
from datetime import date

import msgspec

from freecell_race.protocol.profiles import RaceLine
from freecell_race.race.record import RaceRecord
from freecell_race.ranking.careers import Career
from freecell_race.ranking.earnings import Counted
from freecell_race.ranking.entries import Raced
from freecell_race.store.keys import Edition
from freecell_race.store.results.posting import Posting

DAY = date(2027, 1, 1)


class Tallies:
    def __init__(self):
        self.races = 0
        self.careers = defaultdict(Career)
        self.met, self.beat = Counter(), Counter()

    def add(self, record):
        """Posts a race as the store would, and returns what it counted for."""
        self.races += 1
        edition, race = Edition(1), stored(Raced.of(record, DAY))
        posting = Posting(edition, 0, compact=False)
        posting.add_race(self.races, race, self.careers)
        writes = msgspec.json.decode(posting.finish())
        keys = [None, *posting.keys]
        for player in (each.player for each in race.placings):
            for _, key, *arguments in writes:
                if keys[key] == edition.rivals(player):
                    self.met[player, arguments[1]] += int(arguments[0])
                elif keys[key] == edition.beaten(player):
                    self.beat[player, arguments[0]] += int(arguments[1])
        return msgspec.json.decode(posting.blobs[0], type=Counted)

    def check_head_to_heads_agree(self):
        for (one, other), races in list(self.met.items()):
            assert self.met[other, one] == races
            assert self.beat[one, other] + self.beat[other, one] <= races


def stored(value):
    return msgspec.json.decode(msgspec.json.encode(value), type=type(value))


def check_views_agree(record: RaceRecord, round, counted):
    """The results, the race's page, the room's round and each profile tell one story."""
    assert stored(record) == record
    told = {
        each.player: (each.status, None if each.excused else each.place) for each in record.results
    }
    in_round = {each.player: (each.status, getattr(each, "place", None)) for each in round.rows}
    assert in_round == told
    race = stored(Raced.of(record, DAY))
    for result in (each for each in record.results if not each.bot):
        line = RaceLine.of(race, result.player, counted)
        assert line.status == result.status
        if result.excused or result.forfeited:
            assert min(line.place, result.place) > 1
        else:
            assert line.place + line.bots_ahead == result.place
            assert line.people + line.bots == len(round.scores)
        assert not (result.excused and line.rating)
