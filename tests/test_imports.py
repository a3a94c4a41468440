from importlib import import_module
from pathlib import Path

import freecell_race

PACKAGE = Path(freecell_race.__file__).parent


def test_every_module_imports_without_a_warning():
    """Python 3.14 stopped evaluating annotations, so one that breaks 3.11 shows only there."""
    files = [file for file in PACKAGE.rglob("*.py") if file.stem != "__main__"]
    assert len(files) > 100
    for file in files:
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        import_module(".".join(parts).removesuffix(".__init__"))
