"""Where the app, its languages and the deal catalogue are: in a wheel, or beside `server/`."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

CLIENT = _ROOT / "client"
LOCALES = _ROOT / "locales"
SEEDS = _ROOT / "seeds"
