"""Bars in pairs, as an SVG that reads on a light page and on a dark one."""

from collections.abc import Sequence

_WIDTH, _LEFT, _LONGEST, _BAR, _GROUP = 680, 110, 470, 20, 84
_INK, _OURS, _THEIRS = "#7d8590", "#2e8b62", "#9a8f7a"


def draw(title: str, groups: Sequence[tuple[str, str, float, float]]) -> str:
    """Each group is a heading, a unit, our figure and Colyseus's."""
    parts = []
    for index, (heading, unit, ours, theirs) in enumerate(groups):
        top = 20 + index * _GROUP
        parts.append(f'<text y="{top}" font-weight="600">{heading}</text>')
        bars = (("FreeCell Race", ours, _OURS), ("Colyseus", theirs, _THEIRS))
        for row, (name, value, colour) in enumerate(bars):
            y, length = top + 10 + row * (_BAR + 4), _LONGEST * value / max(ours, theirs)
            parts += [
                f'<text y="{y + 15}">{name}</text>',
                f'<rect x="{_LEFT}" y="{y}" width="{length:.0f}" height="{_BAR}" fill="{colour}"/>',
                f'<text x="{_LEFT + length + 8:.0f}" y="{y + 15}">{value:.0f} {unit}</text>',
            ]
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {len(groups) * _GROUP}" '
        f'font-family="system-ui, sans-serif" font-size="14" fill="{_INK}" role="img">'
    )
    return "\n".join([head, f"<title>{title}</title>", *parts, "</svg>", ""])
