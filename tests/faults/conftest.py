import pytest

from tests.faults.processes import durable_redis, url_of
from tests.support.server import Server


@pytest.fixture
def redis(tmp_path):
    with durable_redis(tmp_path) as running:
        yield running


@pytest.fixture
def hub(redis):
    """The only hub on `redis`. Both are the test's to harm."""
    with Server("--redis", url_of(redis), "--no-rate-limits") as running:
        yield running
