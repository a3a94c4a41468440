"""Where a club may post, and how a post is written so that every name stays plain text."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from ..phrases import t
from ..race.refusal import Refusal

Service: TypeAlias = Literal["discord", "slack"]
Delivery: TypeAlias = Literal["waiting", "delivered", "retrying", "failed"]

MAX_ADDRESS = 500
MAX_POST = 2000
"""Discord's limit, in UTF-16 units. Slack's is higher."""

# So strict that no parser can find another host or path in it: no login, escape or dot segment.
_ADDRESS = re.compile(
    r"(?P<origin>https?://[a-z0-9.-]+(:\d{1,5})?)(?P<path>(/[\w-][\w.-]*)*/?)(\?[\w=&-]*)?",
    re.ASCII | re.IGNORECASE,
)
_INVISIBLE_BREAK = "\u200b"


class Webhook(Struct):
    address: str
    """Whoever has it can post to the chat, so it is in no view, log or error."""
    service: Service
    language: str
    delivery: Delivery = "waiting"
    """How the latest post fared."""

    def __repr__(self) -> str:
        return f"Webhook({self.service})"


def read_prefixes(text: str) -> tuple[str, ...]:
    """Reads the operator's list. Each prefix is made to end in a slash, and so at a whole name."""
    typed = [] if text.strip().lower() == "none" else text.replace(",", " ").split()
    prefixes = []
    for each in typed:
        found = _ADDRESS.fullmatch(each)
        if found is None or "?" in each:
            raise ValueError(f"{each!r} is not the start of an address, like https://host/hooks/.")
        prefixes.append(found["origin"].lower() + found["path"].rstrip("/") + "/")
    return tuple(prefixes)


def is_allowed(address: str, prefixes: Iterable[str]) -> bool:
    found = _ADDRESS.fullmatch(address) if len(address) <= MAX_ADDRESS else None
    if found is None:
        return False
    plain = found["origin"].lower() + found["path"]
    return any(plain.startswith(prefix) and plain != prefix for prefix in prefixes)


def allowed_address(typed: str, prefixes: Sequence[str]) -> str:
    """Returns the address that a host pasted. A refusal does not repeat it."""
    address = typed.strip().removeprefix("<").removesuffix(">")
    if not prefixes:
        raise Refusal("bad_webhook", t("This server does not post to chats."))
    if not is_allowed(address, prefixes):
        raise Refusal(
            "bad_webhook",
            t(
                "This server posts only to addresses that begin with: {prefixes}",
                prefixes=", ".join(prefixes),
            ),
        )
    return address


def service_at(address: str) -> Service:
    """Tells the service from an allowed address. Discord takes Slack's form at `/slack`."""
    _, _, host, *path = address.partition("?")[0].rstrip("/").split("/")
    return "slack" if "slack" in host.lower() or "slack" in path else "discord"


def payload(service: Service, lines: Sequence[str], link: str | None = None) -> dict[str, Any]:
    """Writes a post. Only `link` may be read as more than text, and lines too many are left out."""
    escape = _for_discord if service == "discord" else _for_slack
    kept = [escape(line) for line in lines]
    foot = [link] if link else []
    while len(kept) > 1 and len("\n".join(kept + foot).encode("utf-16-le")) > 2 * MAX_POST:
        kept.pop()
    text = "\n".join(kept + foot)
    if service == "discord":
        return {"content": text, "allowed_mentions": {"parse": []}}
    blocks = [{"type": "plain_text", "text": "\n".join(kept), "emoji": False}]
    blocks += [{"type": "mrkdwn", "text": f"<{link}>", "verbatim": True} for link in foot]
    return {
        "text": text,
        "blocks": [{"type": "section", "text": block} for block in blocks],
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
    }


def _for_discord(line: str) -> str:
    """A backslash takes the meaning from any mark, and so from links, lists and emoji too."""
    return _unmentioned(re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", line))


def _for_slack(line: str) -> str:
    return _unmentioned(line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


def _unmentioned(line: str) -> str:
    """For services that take these forms but not their switches."""
    return line.replace("@", f"@{_INVISIBLE_BREAK}")
