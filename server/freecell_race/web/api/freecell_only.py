"""The guard on routes that always play FreeCell."""

from contextlib import suppress
from typing import Any

from starlette.requests import Request

from ...games import VARIANTS, game_for
from ...phrases import t
from ...race.refusal import Refusal
from ..exchange import read_body


async def refuse_hidden_game(request: Request) -> None:
    """Guards the routes that take no settings, so that nobody asks for Klondike and gets FreeCell.

    Whatever else comes with such a request is ignored.
    """
    asked = [request.query_params.get("variant")]
    with suppress(Refusal):
        asked.append((await read_body(request, dict[str, Any])).get("variant"))
    if any(game_for(variant).hidden for variant in VARIANTS if variant in asked):
        raise Refusal(
            "bad_variant",
            t("Quick match and the daily deal are always FreeCell. Open a room for another game."),
        )
