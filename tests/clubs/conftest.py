import pytest
from redis import Redis

from freecell_race.sdk import Client
from tests.support import redises
from tests.support.chat_service import ChatService
from tests.support.clocked_hub import Clock, ClockedHub
from tests.support.clubs import founded


@pytest.fixture(scope="package")
def chat():
    with ChatService() as running:
        yield running


@pytest.fixture(scope="package")
def redis(tmp_path_factory):
    with redises.single(tmp_path_factory.mktemp("clubs"), "installed") as running:
        yield running


@pytest.fixture(scope="package")
def hub(redis, chat):
    """It may post only to the stand-in. Its clock never goes back, so tests count from `now`."""
    options = "--webhook-prefixes", chat.prefix, "--log-level", "debug"
    with ClockedHub(redis.url, *options, "--public-url", "https://cards.test/") as running:
        yield running


@pytest.fixture(scope="package")
def store(redis):
    with Redis.from_url(redis.url) as opened:
        yield opened


@pytest.fixture
def clock(store):
    return Clock(store)


@pytest.fixture
async def client(hub):
    async with Client(hub.url) as opened:
        yield opened


@pytest.fixture
async def club(client, hub):
    async with founded(client, hub) as opened:
        yield opened
