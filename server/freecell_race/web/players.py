"""Players: a name is all it takes."""

from starlette.requests import Request
from starlette.responses import Response

from ..hub.limits import NEW_PLAYERS
from ..protocol.http import Credentials, Me, NewPlayer, Rename
from ..race.commands import identified
from ..race.text import clean_name
from .exchange import address_of, answer, hub_of, read_body
from .identity import COOKIE, bearer_token, identify, set_cookie


async def create(request: Request) -> Response:
    hub, body = hub_of(request), await read_body(request, NewPlayer)
    name = clean_name(body.name)
    await hub.limits.spend(NEW_PLAYERS, address_of(request))
    person, token = await hub.store.players.create(name)
    response = answer(Credentials(person.id, person.name, token), 201)
    if body.cookie:
        set_cookie(request, response, token)
    return response


async def me(request: Request) -> Response:
    """Also starts the token's year again, so that only someone who stays away is forgotten."""
    person = await identify(request)
    response = answer(Me(person))
    if person:
        bearer = bearer_token(request)
        token = bearer or request.cookies[COOKIE]
        await hub_of(request).store.players.renew(token)
        if not bearer:
            set_cookie(request, response, token)
    return response


async def rename(request: Request) -> Response:
    person = identified(await identify(request))
    name = clean_name((await read_body(request, Rename)).name)
    return answer(Me(await hub_of(request).store.players.rename(person.id, name)))
