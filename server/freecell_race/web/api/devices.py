"""Being the same player on another device, and signing devices out."""

from starlette.requests import Request
from starlette.responses import Response

from ...protocol.accounts import Credentials, DeviceLink, LinkSecret, Me, RecoveryKey, SignIn
from ...race.commands import identified
from ...race.room import Person
from ...services.askers import Caller
from ...services.services import Services
from ...store.players import Account
from ..cookies import own_cookies
from ..exchange import no_content
from ..identity import forget_cookie, token_of, welcome
from .endpoint import endpoint


@endpoint("POST /me/link", creates=True)
async def make_link(services: Services, person: Person) -> DeviceLink:
    return await services.accounts.make_link(person.id)


@endpoint("POST /me/recovery-key", creates=True)
async def make_recovery_key(services: Services, person: Person) -> RecoveryKey:
    return RecoveryKey(await services.store.players.new_recovery_key(person.id))


@endpoint("POST /me/sign-out")
async def sign_out(request: Request, services: Services, account: Account) -> Response:
    await services.store.players.sign_out(account.id, identified(await token_of(request)))
    return await forget_cookie(request, no_content())


@endpoint("POST /me/sign-out-elsewhere")
async def sign_out_elsewhere(request: Request, services: Services, account: Account) -> None:
    await services.store.players.sign_out_elsewhere(account.id, identified(await token_of(request)))


@endpoint("POST /sign-in", Credentials, creates=True)
async def sign_in(request: Request, services: Services, caller: Caller, body: SignIn) -> Response:
    person, token = await services.accounts.sign_in(caller.address, body)
    # Nothing will hold their tokens now, so they must not go on counting as a way back in.
    for replaced in await own_cookies(request) if body.cookie else ():
        await services.store.players.sign_out(replaced.account.id, replaced.token)
    return await welcome(request, person, token, cookie=body.cookie)


@endpoint("POST /sign-in/preview")
async def preview_link(services: Services, caller: Caller, body: LinkSecret) -> Me:
    account = await services.accounts.owner_of_link(caller.address, body.secret)
    return Me(account.person, account.banned)
