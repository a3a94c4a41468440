"""Players: a name is all it takes."""

from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response

from ...protocol.accounts import AccountView, Me, NewName, NewPlayer
from ...race.commands import identified
from ...services.limits import NEW_PLAYERS, Limit
from ...store import Store
from ...store.players import Account
from ..cookies import set_cookie, signed_out_cookies
from ..exchange import address_of, answer, no_content, read_body, services_of
from ..identity import account_of, bearer_token, forget_cookie, identify, token_of, welcome

NEW_NAMES = Limit("names", 30, 600, "changes of name")


async def create(request: Request) -> Response:
    hub, body = services_of(request), await read_body(request, NewPlayer)
    name = hub.rules.player_name(body.name)
    await hub.limits.spend(NEW_PLAYERS, address_of(request))
    person, token = await hub.store.players.create(name)
    return await welcome(request, person, token, cookie=body.cookie)


async def me(request: Request) -> Response:
    """Also starts the token's year again, so that only someone who stays away is forgotten."""
    account, token = await account_of(request), await token_of(request)
    if account is None or token is None:
        reasons = (await signed_out_cookies(request)).values()
        return answer(Me(None, signed_out=next(iter(reasons), UNSET)))
    await services_of(request).store.players.renew(token)
    response = answer(Me(account.person, account.banned))
    if bearer_token(request) is None:
        await set_cookie(request, response, token)
    return response


async def account(request: Request) -> Response:
    return answer(
        await account_view(services_of(request).store, identified(await account_of(request)))
    )


async def rename(request: Request) -> Response:
    hub, person = services_of(request), identified(await identify(request))
    name = hub.rules.player_name((await read_body(request, NewName)).name, person.name)
    await hub.limits.spend(NEW_NAMES, person.id)
    person = await hub.store.players.rename(person.id, name)
    await hub.names.rename_seats(person)
    return answer(Me(person))


async def delete(request: Request) -> Response:
    await services_of(request).names.delete(identified(await account_of(request)).id)
    return await forget_cookie(request, no_content())


async def account_view(store: Store, account: Account) -> AccountView:
    return AccountView(
        player=account.person,
        created_at=account.created_at,
        banned=account.banned,
        devices=len(await store.players.devices(account)),
        recovery_key_made_at=account.recovery_key_made_at,
    )
