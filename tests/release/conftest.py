import pytest
import redis

from freecell_race.store.local import local_redis
from tests.release.released import Released


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    return Released(tmp_path_factory.mktemp("released"))


@pytest.fixture
def own_redis(tmp_path):
    with local_redis(tmp_path / "redis", print) as url:
        yield url


@pytest.fixture
def raw(own_redis):
    """Reads and writes `own_redis` behind the hubs' backs."""
    with redis.Redis.from_url(own_redis, decode_responses=True) as connection:
        yield connection
