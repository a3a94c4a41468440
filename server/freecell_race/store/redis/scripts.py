"""The Lua scripts in lua/, ready to send."""

import hashlib
from pathlib import Path
from typing import ClassVar

_FOLDER = Path(__file__).parents[1] / "lua"


class Script:
    all: ClassVar[list["Script"]] = []

    def __init__(self, name: str) -> None:
        # Redis reads the script's flags from its first line, so the shared part goes after that.
        flags, body = (_FOLDER / f"{name}.lua").read_text().split("\n", 1)
        self.source = "\n".join((flags, (_FOLDER / "prelude.lua").read_text(), body))
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()
        Script.all.append(self)
