"""Installs conda-forge's Redis: `fetch.py CACHE FOLDER`. If that fails, it prints the cause.

A process of its own, because rattler's threads can crash an interpreter that is shutting down, and
would stay in the server's memory.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

PACKAGE = "redis-server >=8,<9"
FETCH_SECONDS = 300


async def install(cache: Path, folder: Path) -> None:
    import rattler  # Here, so that its absence is a cause like any other.

    async with asyncio.timeout(FETCH_SECONDS):
        packages = await rattler.solve(
            ["conda-forge"],
            [PACKAGE],
            gateway=rattler.Gateway(cache_dir=cache / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(packages, folder, cache_dir=cache / "packages")


async def main(cache: Path, folder: Path) -> NoReturn:
    """Leaves by `os._exit`, so that nothing is torn down under rattler's threads."""
    try:
        await install(cache, folder)
    except Exception as error:  # rattler's errors have no common base.
        print(str(error).strip().partition("\n")[0] or type(error).__name__, flush=True)
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback.
    asyncio.run(main(Path(sys.argv[1]), Path(sys.argv[2])))
