"""`scripts/install` takes the newest Python on which the requirements install."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts/install"
TOOLS = "awk cat cksum cut dirname grep ln mkdir mv paste rm sed sort tr"

# A stand-in for a Python. The script's question about it is really run, under a borrowed identity.
PYTHON = """#!/bin/sh
case "$*" in
-I*) exec '{real}' -ISc "{identity}$3" ;;
*venv*) [ {has_venv} = True ] && mkdir -p .venv/bin && ln -s '{path}' .venv/bin/python &&
    ln -s python .venv/bin/pip ;;
*--only-binary\\ msgspec,uvloop\\ *) [ {has_wheels} = True ] ;;
esac
"""
IDENTITY = """
import collections, sys, sysconfig
sysconfig.get_config_var = dict(Py_GIL_DISABLED={free_threaded}).get
version = collections.namedtuple('version', 'major minor micro releaselevel')
sys.version_info = version(3, {minor}, 0, '{level}')
sys._base_executable = '{path}'
"""


class Machine:
    """A checkout, and a PATH with no Pythons but those that the test adds."""

    def __init__(self, folder):
        self.folder, self.checkout = folder, folder / "my checkout"
        self.path = [folder / "tools"]
        for made in (*self.path, self.checkout / "scripts", self.checkout / "requirements"):
            made.mkdir(parents=True)
        for tool in TOOLS.split():
            (folder / "tools" / tool).symlink_to(shutil.which(tool))
        shutil.copy(SCRIPT, self.checkout / "scripts")
        (self.checkout / "requirements/run.txt").write_text("msgspec==1\nrjsmin==1\nuvloop==1\n")
        self.update()

    def update(self):
        with (self.checkout / "pyproject.toml").open("a") as file:
            file.write("#")

    def add(self, minor, name=None, **traits):
        path = self.folder / f"Program Files {len(self.path)}" / (name or f"python3.{minor}")
        path.parent.mkdir()
        self.path.append(path.parent)
        usual = {"level": "final", "free_threaded": False, "has_venv": True, "has_wheels": True}
        traits = usual | traits | {"minor": minor, "path": path, "real": sys.executable}
        path.write_text(PYTHON.format(identity=IDENTITY.format(**traits), **traits))
        path.chmod(0o755)
        return path

    def install(self, **variables):
        variables["PATH"] = ":".join(map(str, self.path))
        command = [self.checkout / "scripts/install", "run"]
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    @property
    def in_use(self):
        return (self.checkout / ".venv/bin/python").readlink()

    def choice(self, **variables):
        result = self.install(**variables)
        assert result.returncode == 0, result.stderr
        return self.in_use


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_the_newest_wins_wherever_it_is_and_a_failing_shim_does_not_hide_it(machine):
    machine.add(11, "python3")
    machine.add(21).write_text("#!/bin/sh\nexit 127")
    newest = machine.add(21)
    machine.add(13)
    assert machine.choice() == newest


@pytest.mark.parametrize("flaw", [{"level": "candidate"}, {"free_threaded": True}], ids=str)
def test_an_unusual_build_is_a_last_resort(machine, flaw):
    unusual = machine.add(16, **flaw)
    assert machine.choice() == unusual
    ordinary = machine.add(11)
    machine.update()
    assert machine.choice() == ordinary


@pytest.mark.parametrize("lack", ["has_wheels", "has_venv"])
def test_one_that_cannot_install_gives_way_to_the_next(machine, lack):
    machine.add(11)
    machine.add(16, **{lack: False})
    next_newest = machine.add(15)
    assert machine.choice() == next_newest


def test_a_named_python_is_taken_and_kept_and_survives_a_failed_change(machine):
    older, newer, broken = machine.add(11), machine.add(15), machine.add(16, has_wheels=False)
    assert machine.choice() == newer
    assert machine.choice(PYTHON=older) == older
    assert machine.install(PYTHON=broken).returncode == 1
    assert (machine.install().stderr, machine.in_use) == ("", older)


def test_an_update_keeps_a_newer_python_that_is_not_on_the_path(machine):
    machine.add(11)
    newer = machine.add(15)
    machine.path.pop()
    assert machine.choice(PYTHON=newer) == newer
    machine.update()
    assert machine.choice() == newer


def test_with_only_an_old_python_it_says_what_to_install(machine):
    machine.add(9, "python3")
    result = machine.install()
    assert result.returncode == 1
    assert "needs Python 3.11 or newer" in result.stderr
