"""The first release's path to `site.unfurling`."""

from .site.unfurling import PICTURE, picture, tags, title

__all__ = ["PICTURE", "picture", "tags", "title"]
