"""Fills in the `{{gaps}}` of an HTML file."""

import html
import re


def escaped(texts: dict[str, str]) -> dict[str, str]:
    return {name: html.escape(text) for name, text in texts.items()}


def filled(template: str, markup: dict[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: markup[gap[1]], template)
