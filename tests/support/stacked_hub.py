"""The `freecell-race` command, whose next drawn deal is the deck that a test has stacked."""

import json
import os
import sys
from pathlib import Path

from freecell_race.games.hidden.game import HiddenGame
from freecell_race.games.shuffles import FIRST_SECRET_DEAL
from tests.support.server import Server

_VARIABLE = "STACKED_DECKS"


class StackedHub(Server):
    def __init__(self, folder):
        self._decks = folder / "decks"
        self._decks.mkdir()
        super().__init__(
            *("--data-dir", folder / "data", "--no-rate-limits"),
            command=[sys.executable, "-m", "tests.support.stacked_hub"],
            cwd=Path(__file__).parents[2],
            env=os.environ | {_VARIABLE: str(self._decks)},
        )

    def stack(self, deck):
        deal = FIRST_SECRET_DEAL + len(list(self._decks.iterdir()))
        (self._decks / str(deal)).write_text(json.dumps(deck))


def _deck(_game, deal):
    return tuple(json.loads(Path(os.environ[_VARIABLE], str(deal)).read_text()))


def _latest():
    return max(int(deck.name) for deck in Path(os.environ[_VARIABLE]).iterdir())


async def _take(_reserve, _game, _asker):
    return _latest()


if __name__ in ("__main__", "__mp_main__"):  # The solvers' processes know the decks too.
    HiddenGame.deck = _deck

if __name__ == "__main__":
    from freecell_race.cli import main
    from freecell_race.services.rooms.deal_reserve import DealReserve

    DealReserve.take, DealReserve.prepare_for = _take, lambda *_: None
    main()
