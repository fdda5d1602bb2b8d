"""Fixtures and props for the trial rooms."""

from .shapes import Model
from .straight import DOWN, UP, rectangle


def slab(m: Model) -> None:
    half, high, bevel = 0.75, 0.24, 0.045
    inner = half - bevel
    profile = ((inner, 0), (half, bevel), (half, high - bevel), (inner, high))
    for yaw in range(0, 360, 90):
        with m.moved(rot=(0, yaw, 0)):
            m.sheet("stone_cool", [[(-r, y, r), (r, y, r)] for r, y in profile])
    m.plate("rune_border", rectangle(inner, inner), (0, high, 0), UP)
    m.plate("rune_border", rectangle(inner, inner), rot=DOWN)
    m.solid((2 * half, high, 2 * half), (0, high / 2, 0))
