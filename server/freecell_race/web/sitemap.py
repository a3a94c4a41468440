"""The first release's path to `site.sitemap`."""

from .site.sitemap import HOME, MISSING, PAGES, PRACTICE, PRODUCT, ROOM, Page

__all__ = ["HOME", "MISSING", "PAGES", "PRACTICE", "PRODUCT", "ROOM", "Page"]
