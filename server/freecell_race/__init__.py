"""Race your friends on the same deal of FreeCell, Klondike or Spider."""

import sys

from .old_paths import OldPaths

sys.meta_path.insert(0, OldPaths())
