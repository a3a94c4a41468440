import pytest
from hypothesis import settings

from freecell_race.sdk import Client
from freecell_race.store.local import local_redis
from tests.support.private import private_server
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long-faults", type=int, metavar="SEED", help="Run the long storm too.")


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with local_redis(tmp_path_factory.mktemp("redis"), print) as url:
        yield url


@pytest.fixture(scope="session")
def server(redis_url):
    """A hub that all tests share, so none may count on its leaderboards being empty."""
    with Server("--redis", redis_url, "--no-rate-limits") as running:
        yield running


@pytest.fixture(scope="session")
def second_server(redis_url):
    """Another hub on the same Redis."""
    with Server("--redis", redis_url, "--no-rate-limits") as running:
        yield running


@pytest.fixture
def strict_server(redis_url):
    """A hub on the shared Redis, with all switched off that can be."""
    with Server("--redis", redis_url, "--no-chat", "--no-listing", "--no-quick-match") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server with a Redis of its own, as a user would run it: empty, and free to kill."""
    with Server("--data-dir", tmp_path / "data") as running:
        yield running


@pytest.fixture
async def client(server):
    async with Client(server.url) as opened:
        yield opened


@pytest.fixture(scope="session")
def private(tmp_path_factory):
    """A private server that tests share. Its limits are on."""
    folder = tmp_path_factory.mktemp("private")
    with private_server(folder) as running:
        running.data_dir = folder / "data"
        running.metrics_url = running.process.stdout.readline().split()[-1]
        yield running
