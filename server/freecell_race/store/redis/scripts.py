"""The Lua scripts in lua/, ready to send."""

import hashlib
from pathlib import Path
from typing import ClassVar

_FOLDER = Path(__file__).parents[1] / "lua"


class _Text:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Script(_Text):
    """Has two texts, which differ in the constant SHARDED, so that choosing costs Redis nothing."""

    all: ClassVar[list["Script"]] = []

    def __init__(self, name: str) -> None:
        # Redis reads the script's flags from its first line, so the shared part goes after that.
        flags, body = (_FOLDER / f"{name}.lua").read_text().split("\n", 1)
        prelude = (_FOLDER / "prelude.lua").read_text()
        super().__init__("\n".join((flags, "local SHARDED = false", prelude, body)))
        self.sharded = _Text("\n".join((flags, "local SHARDED = true", prelude, body)))
        Script.all.append(self)
