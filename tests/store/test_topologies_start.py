"""What a person is told at start-up about the Redis that they named."""

import pytest

from freecell_race.store import Store, UnusableRedis
from freecell_race.store.redis.address import Address, Endpoint, Login
from tests.support import redises
from tests.support.redises import PASSWORD, QUOTED_PASSWORD
from tests.support.server import Server


async def check(url):
    async with Store.open(url) as store:
        await store.check()


async def refusal(url):
    with pytest.raises(UnusableRedis) as caught:
        await check(url)
    (line,) = str(caught.value).splitlines()
    assert "hunter2" not in line
    return line


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with redises.sentinel(tmp_path_factory.mktemp("it"), "installed", password=PASSWORD) as running:
        yield running


@pytest.fixture
def encrypted(tmp_path):
    with redises.single(tmp_path, "newest", tls=redises.certificates(tmp_path)) as running:
        yield running


def test_a_url_gives_hosts_with_their_usual_ports_and_each_login():
    address = Address.parse("redis+sentinel://me:p%40ss@a,b:7/main/3?sentinel_password=x+y")
    assert address.seeds == (Endpoint("a", 26379), Endpoint("b", 7))
    assert (address.service, address.login) == ("main", Login("me", "p@ss", 3))
    assert address.sentinel_login == Login(None, "x+y")
    assert Address.parse("redis+cluster://[::1]").seeds == (Endpoint("::1", 6379),)
    assert Address.parse("unix:///a%20b/c?db=2").seeds == (Endpoint("/a b/c", None),)


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        (":hunter2@host", "must start with redis://"),
        ("http://:hunter2@host", "must start with redis://"),
        ("redis://", "expected HOST"),
        ("redis://host:99999", "expected HOST"),
        ("redis://:hunter2/x@host", "%2F"),
        ("redis://me:1/hunter2@host", "%2F"),
        ("redis://:x#hunter2@host", "%23"),
        ("redis://:x?hunter2@host", "takes the options"),
        ("redis://:[hunter2@host", "%5B"),
        ("redis://host?ssl_ca_certs=ca.pem", "not ssl_ca_certs"),
        ("rediss://host?ssl_ca_certs=/no/ca.pem", "no such file"),
        ("rediss://host?ssl_cert_reqs=maybe", "required or none"),
        ("redis+sentinel://:hunter2@host", "master's name"),
        ("unix://", "socket's path"),
    ],
)
def test_a_mistyped_url_is_explained_without_its_password(url, advice):
    with pytest.raises(ValueError, match=advice) as caught:
        Address.parse(url)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("redis://{master}", "needs a password"),
        ("redis://:hunter2@{master}", "refused the user name or password"),
        ("redis://{login}{master}/99", "DB index is out of range"),
        ("redis://{login}{replica}", "is a replica"),
        ("redis://{login}{sentinel}", "is a Sentinel"),
        ("redis+sentinel://{login}{master}/races", "is not a Sentinel"),
        ("redis+sentinel://{login}{sentinel}/other", "no master named other"),
        ("redis+sentinel://{login}{sentinel}/races?sentinel_password=hunter2", "refused"),
    ],
)
async def test_the_wrong_login_or_the_wrong_kind_of_node_is_named(guarded, url, advice):
    master, replica = (node.host for node in guarded.nodes)
    hosts = {"master": master, "replica": replica, "sentinel": guarded.sentinel.host}
    assert advice in await refusal(url.format(login=f":{QUOTED_PASSWORD}@", **hosts))


async def test_tls_that_is_missing_or_untrusted_is_named(encrypted, tmp_path):
    (node,) = encrypted.nodes
    assert "rediss://" in await refusal(f"redis://{node.host}")
    assert "ssl_ca_certs" in await refusal(f"rediss://{node.host}")
    await check(f"rediss://{node.host}?ssl_cert_reqs=none")
    node.client.config_set("tls-auth-clients", "yes")
    assert "client certificate" in await refusal(encrypted.url)
    await check(
        f"{encrypted.url}&ssl_certfile={tmp_path}/redis.pem&ssl_keyfile={tmp_path}/redis.key"
    )


def test_a_redis_that_could_lose_moves_gets_a_warning_of_one_line(guarded):
    with Server("--redis", guarded.url) as server:
        (line,) = server.log.splitlines()
    assert "appendfsync always (now everysec), appendonly yes (now no)" in line


async def test_there_is_no_warning_if_the_settings_are_right_or_hidden(guarded, redis_url, caplog):
    master = guarded.nodes[0]
    master.ask("ACL", "SETUSER", "app", "on", ">pw", "~freecell:*", "+@all", "-@dangerous")
    await check(f"redis://app:pw@{master.host}")
    await check(redis_url)
    assert caplog.messages == []
