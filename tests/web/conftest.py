import httpx
import pytest


@pytest.fixture
async def http(server):
    """Keeps cookies, as a browser does."""
    async with httpx.AsyncClient(base_url=server.url, timeout=30) as opened:
        yield opened


@pytest.fixture
async def ann(http):
    return (await http.post("/api/v1/players", json={"name": "Ann"})).json()
