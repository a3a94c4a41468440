"""Programs that a few tests need, and that a user's machine may lack."""

import os
import shutil

import pytest


def need(program, package):
    """Its path. Without it a test is skipped, saying so; but CI installs it, so there it fails."""
    found = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
    if found is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This test needs {program}: 'sudo apt install {package}'.")
    return found
