"""`serve --lan` and `--public-url`."""

import os
import sys
from ipaddress import IPv4Address

import httpx
import pytest
import segno

from freecell_race.cli.lan import Interface, interfaces, likeliest
from tests.support.cli import one_line, run
from tests.support.head import meta
from tests.support.server import Server


def on_a_machine_at(address):
    """The command, with this in place of whatever network the tests happen to run on."""
    patch = f"from freecell_race.cli import lan, main; lan.lan_address = lambda: {address!r}"
    return [sys.executable, "-c", f"{patch}; main()"]


def said_after_the_banner(server):
    server.process.terminate()
    return server.process.stdout.read()


def dark_modules(drawing):
    """Each character is two modules, one above the other, and ink is light."""
    return [
        [int(character not in light) for character in line]
        for line in drawing
        for light in ("█▀", "█▄")
    ]


def test_lan_gives_the_networks_address_as_text_as_a_qr_code_and_to_pages(redis_url):
    environment = {**os.environ, "FREECELL_RACE_LAN": "1"}
    command = on_a_machine_at("192.168.1.20")
    with Server("--redis", redis_url, command=command, env=environment) as server:
        link = f"http://192.168.1.20:{server.port}/"
        assert meta(server, "/r/BCDFGH")["lan-url"] == link
        line, *drawing = said_after_the_banner(server).splitlines()
    assert line.endswith(link)
    expected = [list(row) for row in segno.make_qr(link).matrix_iter()]
    assert dark_modules(drawing)[: len(expected)] == expected


def test_lan_with_no_network_says_so_and_serves_all_the_same(redis_url):
    with Server("--redis", redis_url, "--lan", command=on_a_machine_at(None)) as server:
        assert "lan-url" not in meta(server)
        assert "No network address" in said_after_the_banner(server)


def test_this_machines_interfaces_can_be_read():
    assert IPv4Address("127.0.0.1") in {interface.address for interface in interfaces()}


@pytest.mark.parametrize(
    ("machine", "with_gateway", "chosen"),
    [
        ({"lo": "127.0.0.1"}, set(), None),
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, set(), "192.168.1.20"),
        ({"tun0": "10.8.0.2", "wlan0": "192.168.1.20"}, {"tun0"}, "192.168.1.20"),
        ({"eth0": "10.0.0.2", "wlan0": "192.168.1.20"}, {"wlan0"}, "192.168.1.20"),
        ({"en5": "169.254.3.3", "en0": "10.0.0.2"}, set(), "10.0.0.2"),
    ],
)
def test_the_address_chosen_is_the_one_that_friends_can_reach(machine, with_gateway, chosen):
    candidates = [Interface(name, IPv4Address(address)) for name, address in machine.items()]
    assert likeliest(candidates, with_gateway) == chosen


def test_a_public_url_is_given_to_pages_and_counts_as_our_origin(redis_url):
    environment = {**os.environ, "FREECELL_RACE_PUBLIC_URL": "https://party.example/freecell"}
    with Server("--redis", redis_url, "--no-rate-limits", env=environment) as server:
        found = meta(server)
        assert found["public-url"] == "https://party.example/freecell/"
        assert found["og:image"] == "https://party.example/freecell/preview.png"
        origin = {"origin": "https://party.example"}
        assert httpx.post(f"{server.url}/api/v1/qr", json={"text": "x"}, headers=origin).is_success


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--public-url", "party.example"),
        ("--public-url", "https://party.example:port"),
        ("--public-url", "https://party.example/?room=1"),
        ("--trusted-proxies", "*"),
    ],
)
def test_a_bad_address_gets_one_line_with_what_was_expected(tmp_path, option, value):
    line = one_line(run("serve", "--port", 0, "--data-dir", tmp_path, option, value), 2)
    assert "Expected" in line
    assert value in line
