"""Players: a name is all it takes."""

from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response

from ...protocol.accounts import AccountView, Credentials, Me, NewName, NewPlayer
from ...race.room import Person
from ...services.accounts import account_view
from ...services.askers import Caller
from ...services.services import Services
from ...store.players import Account
from ..cookies import set_cookie, signed_out_cookies
from ..exchange import answer, no_content
from ..identity import account_of, bearer_token, forget_cookie, token_of, welcome
from .endpoint import endpoint


@endpoint("POST /players", Credentials, creates=True)
async def create(request: Request, services: Services, caller: Caller, body: NewPlayer) -> Response:
    person, token = await services.accounts.create(caller.address, body.name)
    return await welcome(request, person, token, cookie=body.cookie)


@endpoint("GET /me", Me)
async def me(request: Request, services: Services) -> Response:
    """Says who is asking, and renews their token so that only one who stays away is forgotten."""
    account, token = await account_of(request), await token_of(request)
    if account is None or token is None:
        reasons = (await signed_out_cookies(request)).values()
        return answer(Me(None, signed_out=next(iter(reasons), UNSET)))
    await services.store.players.renew(token)
    response = answer(Me(account.person, account.banned))
    if bearer_token(request) is None:
        await set_cookie(request, response, token)
    return response


@endpoint("PATCH /me")
async def rename(services: Services, person: Person, body: NewName) -> Me:
    return Me(await services.accounts.rename(person, body.name))


@endpoint("DELETE /me")
async def delete(request: Request, services: Services, account: Account) -> Response:
    await services.names.delete(account.id)
    return await forget_cookie(request, no_content())


@endpoint("GET /me/account")
async def account(services: Services, account: Account) -> AccountView:
    return await account_view(services.store, account)
