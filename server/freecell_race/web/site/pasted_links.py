"""Links that came out of a sentence, with its full stop, bracket or next words still attached."""

import re
from contextlib import suppress
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from ...race.refusal import Refusal
from ...services.pasted_links import SENTENCE_END, without_sentence
from ...services.rooms.codes import read_code

_AS_A_ROOM_PAGE_READS_IT = re.compile(r"[A-Za-z0-9]( ?-? ?[A-Za-z0-9]){5}")


def redirect_to_meant(request: Request) -> Response | None:
    """Sends a browser on to the page that was meant, unless it asked for just that."""
    asked = request.scope["path"], request.scope["query_string"].decode("latin-1")
    path, query = asked
    if typed := request.path_params.get("code"):
        with suppress(Refusal):
            if not _AS_A_ROOM_PAGE_READS_IT.fullmatch(typed):
                path = path.replace(f"/r/{typed}", f"/r/{read_code(typed)}", 1)
    else:
        path = without_sentence(path)
    query = query.rstrip(SENTENCE_END)
    if (path, query) == asked:
        return None
    # Relative, so that it works under any path of any proxy, and can lead to no other site.
    root = "./" + "../" * (request.scope["raw_path"].count(b"/") - 1)
    return RedirectResponse(root + quote(path.lstrip("/")) + (query and f"?{query}"))
