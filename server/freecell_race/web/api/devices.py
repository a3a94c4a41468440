"""Being the same player on another device, and signing devices out."""

from starlette.requests import Request
from starlette.responses import Response

from ...phrases import t
from ...protocol.accounts import DeviceLink, LinkSecret, Me, RecoveryKey, SignIn
from ...race.commands import identified
from ...race.refusal import Refusal, technical
from ...services.limits import Limit, busy_address
from ...store.players import LINK_LIFE_SECONDS, Account
from ..cookies import own_cookies
from ..exchange import address_of, answer, no_content, read_body, services_of
from ..identity import account_of, forget_cookie, identify, token_of, welcome

SIGN_INS = Limit("sign-ins", 120, 600, "links and keys from one address", busy_address)

_DEAD_LINK = t(
    "That link has been used, replaced or left too long. Make a new one on your other device."
)
_UNKNOWN_KEY = t(
    "That is nobody's recovery key. A key has six groups of four, and only your newest works."
)


async def make_link(request: Request) -> Response:
    hub, person = services_of(request), identified(await identify(request))
    secret = await hub.store.players.new_link(person.id)
    return answer(DeviceLink(secret, hub.clock.now() + LINK_LIFE_SECONDS * 1000), 201)


async def make_recovery_key(request: Request) -> Response:
    hub, person = services_of(request), identified(await identify(request))
    return answer(RecoveryKey(await hub.store.players.new_recovery_key(person.id)), 201)


async def preview_link(request: Request) -> Response:
    """Whose link it is, without spending it, so that a page can ask first."""
    hub, body = services_of(request), await read_body(request, LinkSecret)
    await hub.limits.spend(SIGN_INS, address_of(request))
    account = _linked(await hub.store.players.by_link(body.secret, spend=False))
    return answer(Me(account.person, account.banned))


async def sign_in(request: Request) -> Response:
    hub, body = services_of(request), await read_body(request, SignIn)
    players = hub.store.players
    await hub.limits.spend(SIGN_INS, address_of(request))
    if body.secret is not None and body.key is None:
        account = _linked(await players.by_link(body.secret, spend=True))
    elif body.key is not None and body.secret is None:
        account = _recovered(await players.by_recovery_key(body.key))
    else:
        raise Refusal("malformed", technical("Give either a link's `secret` or a recovery `key`."))
    token = await players.new_token(account.id)
    # Nothing will hold their tokens now, so they must not go on counting as a way back in.
    for replaced in await own_cookies(request) if body.cookie else ():
        await players.sign_out(replaced.account.id, replaced.token)
    return await welcome(request, account.person, token, cookie=body.cookie)


async def sign_out(request: Request) -> Response:
    account, token = identified(await account_of(request)), identified(await token_of(request))
    await services_of(request).store.players.sign_out(account.id, token)
    return await forget_cookie(request, no_content())


async def sign_out_elsewhere(request: Request) -> Response:
    account, token = identified(await account_of(request)), identified(await token_of(request))
    await services_of(request).store.players.sign_out_elsewhere(account.id, token)
    return no_content()


def _linked(account: Account | None) -> Account:
    if account is None:
        raise Refusal("bad_link", _DEAD_LINK)
    return account


def _recovered(account: Account | None) -> Account:
    if account is None:
        raise Refusal("bad_key", _UNKNOWN_KEY)
    return account
