"""The allow-list and the wording of posts. These are pure: nothing here opens a connection."""

import re

import pytest

from freecell_race.clubs.webhooks import (
    MAX_POST,
    Webhook,
    allowed_address,
    is_allowed,
    payload,
    read_prefixes,
    service_at,
)
from freecell_race.config import WEBHOOK_PREFIXES
from freecell_race.race.refusal import Refusal

DEFAULT = read_prefixes(WEBHOOK_PREFIXES)
DISCORD = "https://discord.com/api/webhooks/1/a-B_c"
SLACK = "https://hooks.slack.com/services/T0/B0/x"
NAMES = ["@everyone", "<@123>", "<!channel>", "**a** _b_ `c`", "[x](http://a.test)", "# :smile: \\"]


@pytest.mark.parametrize(
    "address", [DISCORD, SLACK, f"{DISCORD}?thread_id=5", "HTTPS://Discord.com/api/webhooks/1/a"]
)
def test_the_two_services_are_allowed_by_default(address):
    assert is_allowed(address, DEFAULT)


@pytest.mark.parametrize(
    "address",
    [
        "",
        "https://discord.com/api/webhooks/",
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com:8443/api/webhooks/1/a",
        "https://discord.com.example.test/api/webhooks/1/a",
        "https://discord.com@example.test/api/webhooks/1/a",
        "https://example.test/https://discord.com/api/webhooks/1/a",
        "https://discord.com/api/webhooks-old/1/a",
        "https://discord.com/api/webhooks/../users/1",
        "https://discord.com/api/webhooks/%2e%2e/users/1",
        "https://discord.com/api/webhooks/1\\..\\..",
        "https://d\u0131scord.com/api/webhooks/1/a",
        f"{DISCORD}\n",
        f"{DISCORD}#part",
        DISCORD + "a" * 500,
    ],
)
def test_nothing_else_is(address):
    assert not is_allowed(address, DEFAULT)


def test_an_operators_prefix_ends_at_a_whole_name():
    prefixes = read_prefixes(" https://Chat.example.test, http://10.test:81/hooks ")
    assert prefixes == ("https://chat.example.test/", "http://10.test:81/hooks/")
    assert is_allowed("https://chat.example.test/a", prefixes)
    assert not is_allowed("https://chat.example.test.other.test/a", prefixes)
    assert not is_allowed("http://10.test:81/hooks2/a", prefixes)
    assert read_prefixes("none") == read_prefixes("") == ()
    with pytest.raises(ValueError, match="not the start of an address"):
        read_prefixes("chat.example.test")


def test_an_address_is_taken_as_pasted_and_never_repeated():
    assert allowed_address(f" <{SLACK}>\n", DEFAULT) == SLACK
    for prefixes in DEFAULT, ():
        with pytest.raises(Refusal) as refused:
            allowed_address("https://example.test/hush", prefixes)
        assert "hush" not in repr(vars(refused.value))
    assert "a-B_c" not in repr(Webhook(DISCORD, "discord", "en"))


def test_the_address_tells_the_service():
    addresses = DISCORD, SLACK, f"{DISCORD}/slack"
    assert list(map(service_at, addresses)) == ["discord", "slack", "slack"]


def test_discord_gets_every_mark_escaped_and_no_leave_to_mention():
    post = payload("discord", NAMES)
    assert post["allowed_mentions"] == {"parse": []}
    assert re.fullmatch(r"[a-z0-9 \n\u200b]*", re.sub(r"\\.", "", post["content"]))
    assert "@everyone" not in post["content"]
    assert re.sub(r"\\(.)|\u200b", r"\1", post["content"]).splitlines() == NAMES


def test_slack_gets_plain_text_with_nothing_in_angle_brackets():
    post = payload("slack", NAMES)
    (block,) = post["blocks"]
    assert block["text"] == {"type": "plain_text", "text": post["text"], "emoji": False}
    assert (post["mrkdwn"], post["parse"]) == (False, "none")
    assert not re.search("[<>]|@everyone", post["text"])


def test_a_long_post_loses_its_last_lines_and_keeps_its_link():
    link = "https://example.test/r/CODE/club"
    lines = payload("discord", ["Club", *["😀" * 200] * 16], link)["content"].splitlines()
    assert (lines[0], len(lines), lines[-1]) == ("Club", 6, link)
    assert len("\n".join(lines).encode("utf-16-le")) <= 2 * MAX_POST
