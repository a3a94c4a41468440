"""The first release's path to `site.assets`."""

from .site.assets import Assets, compressed

__all__ = ["Assets", "compressed"]
