"""Letting the operator in to their page, and out again."""

from ...protocol.operator import Deed
from ...race.refusal import Refusal, technical
from ...store import Store
from ...store.operator_access import LINK_MINUTES, session_name
from .actions import COMMAND_LINE, note


async def make_link(store: Store) -> str:
    """Returns the link's secret."""
    await note(store, COMMAND_LINE, "link", Deed("A link to this page is made."))
    return await store.operator.new_link()


async def sign_in(store: Store, secret: str) -> str:
    """Spends a link, and returns the session's token."""
    token = await store.operator.spend_link(secret)
    if token is None:
        raise Refusal(
            "bad_link",
            technical(
                f"This link has been used, or is over {LINK_MINUTES} minutes old. "
                "Run “freecell-race operator” for another."
            ),
        )
    await note(store, session_name(token), "sign_in", Deed("Signed in."))
    return token


async def sign_out(store: Store, token: str) -> None:
    await store.operator.end(token)
    await note(store, session_name(token), "sign_out", Deed("Signed out."))


async def sign_out_everywhere(store: Store, by: str) -> Deed:
    await store.operator.end_all()
    return await note(store, by, "sign_out", Deed("Every session and unused link is ended."))
