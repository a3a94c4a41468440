"""A wheel and a git URL each install outside the checkout and serve the whole product."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from freecell_race.sdk import Client
from tests.support.races import racing
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
UV = [sys.executable, "-m", "uv", "--quiet"]


def call(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def wheel(tmp_path):
    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    return next(tmp_path.glob("*.whl"))


def git_url(tmp_path):
    """A repository of the working tree, so that the test also runs on uncommitted changes."""
    repository = tmp_path / "repository"
    for folder in ("server", "client", "seeds"):
        shutil.copytree(ROOT / folder, repository / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, repository)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in ("init -q", "add .", "commit -qm Test --no-gpg-sign"):
        call(*git, *step.split(), cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path):
    call(*UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    pinned = ["--constraint", ROOT / "requirements/run.txt"]
    call(*UV, "pip", "install", "--python", "venv", *pinned, request.param(tmp_path), cwd=tmp_path)
    command = [tmp_path / "venv/bin/freecell-race"]
    with Server("--data-dir", "data", command=command, cwd=tmp_path) as server:
        yield server


async def test_it_serves_the_pages_and_races_a_drawn_deal(installed):
    async with httpx.AsyncClient(base_url=installed.url) as http:
        script = re.search(r'<script type="module" src="([^"]+)"', (await http.get("/")).text)[1]
        assert (await http.get(script)).status_code == 200
    async with Client(installed.url) as client, racing(client, "Ann", deal=None) as race:
        await race.seats[0].resign()
        assert (await race.seats[0].finished())[0].outcome == "resigned"
