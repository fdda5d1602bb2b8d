"""Large figures that lie on a floor or tile over a sheet."""

import numpy as np

from canvas import CENTRE, TAPER, Canvas
from curves import arc
from fields import Field, bell, grid, smoothstep
from sprites.light import LARGE, glowing


def dial() -> Field:
    c = Canvas.square(2 * LARGE)
    for radius, width in ((44, 0.9), (36, 0.6), (3, 1)):
        c.line(arc(CENTRE, radius), width)
    for minute in c.around(60):
        minute.line("M 50 6 L 50 8.5", 0.5)
    for hour in c.around(12):
        hour.line("M 50 7 L 50 17", 1.6)
    for turn, length in ((160, 33), (215, 24)):
        hand = c.inset(turn=turn)
        hand.line(f"M 50 54 L 50 {50 - length}", 1.6, TAPER)
        hand.fill(f"M 50 {48 - length} L 52.5 {56 - length} 47.5 {56 - length}")
    return glowing(c.mask(), 0.8)


def honeycomb() -> Field:
    """One cell wide and two rows high."""
    x, y = grid(LARGE)
    centres = ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (2, 0), (-2, 0))
    reach = np.sort([np.hypot(x - a, (y - b) * np.sqrt(3)) for a, b in centres], axis=0)
    to_edge = (reach[1] ** 2 - reach[0] ** 2) / 4
    return 0.8 * bell(to_edge, 0.035) + 0.2 * smoothstep(0.4, 0, to_edge)


SPRITES = (dial,)
TILES = (honeycomb,)
