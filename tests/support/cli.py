"""The command, as a process."""

import subprocess

from tests.support.server import COMMAND


def run(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def one_line(result, status):
    """The single line with which the command failed."""
    assert result.returncode == status, result.stderr
    (line,) = result.stderr.splitlines()
    return line
