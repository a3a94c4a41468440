import pytest

from freecell_race.store import Store
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    with local_redis(tmp_path_factory.mktemp("store"), print) as url:
        yield url


@pytest.fixture
async def database(own_redis):
    async with open_database(own_redis) as opened:
        await opened.call("FLUSHDB")
        yield opened


@pytest.fixture
async def store(database):
    store = Store(database)
    await store.check()
    return store
