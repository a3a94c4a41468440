"""Finds a Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

CANDIDATES = (
    "chromium-headless-shell",  # It opens no windows, which halves the time of a test.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def find_chromium():
    """The path of an installed browser, or None to use Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CANDIDATES)), None)


if __name__ == "__main__" and not find_chromium():
    install = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if subprocess.run(install).returncode:
        sys.exit(
            "The browser tests need Chromium, and Playwright could not download it. Install it "
            "('sudo apt install chromium'), or set CHROMIUM to the path of Chrome or Chromium."
        )
