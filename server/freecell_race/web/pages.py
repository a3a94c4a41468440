"""The first release's path to `site.pages`."""

from .site.pages import Pages

__all__ = ["Pages"]
