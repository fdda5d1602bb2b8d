"""The bays that ring the open roof."""

from .palette import STONES
from .plan import BAY, OUTER, RADIUS, on_wall
from .shapes import Model, polar
from .stonework import JAMB, arch
from .walls import ALCOVE, alcove, skins, solids

# Higher than the wizard can jump.
BREAST = 1.1
# Tall enough to hide a raised portcullis.
TURRET = 4.8
MIDDLE = (RADIUS + OUTER) / 2


def parapet(m: Model) -> None:
    for bearing in (-BAY / 4, BAY / 4):
        with m.moved(polar(MIDDLE, bearing), (0, bearing, 0)):
            for y, cuts in ((0.24, (-0.66, 0, 0.66)), (0.72, (-0.5, 0.5))):
                for x in cuts:
                    size = (2 / len(cuts), 0.48, m.rng.uniform(0.7, 0.76))
                    m.box(m.rng.choice(STONES), size, (x, y, 0), bevel=0.035)
            cap = 0.14 + bearing / 2000  # Unequal, so that overlaps do not flicker.
            m.box("stone", (2.04, cap, 0.86), (0, 0.96 + cap / 2, 0), bevel=0.03)
            m.solid((2.04, BREAST, 0.8), (0, BREAST / 2, 0))
            merlon = (0, BREAST + 0.25, 0.08)
            m.box("stone_cool", (0.8, 0.5, 0.6), merlon, bevel=0.04, solid=True)
            m.box("stone_cool", (2.06, 0.3, 0.4), (0, -0.15, 0.35), bevel=0.04)


def turret(m: Model) -> None:
    """An alcove for the roof, where there is no wall to put one in."""
    skins(m, arch(*ALCOVE), top=TURRET)
    solids(m, ALCOVE[0] - JAMB, 2.2, TURRET)
    alcove(m)
    for side in (-1, 1):
        with on_wall(m, side * BAY / 2):
            for i in range(6):
                size = (0.42 + i % 2 * 0.1, TURRET / 6, 0.98)
                at = (0, TURRET * (i + 0.5) / 6, -0.35)
                m.box(m.rng.choice(STONES), size, at, bevel=0.035)
            m.solid((0.5, TURRET, 0.98), (0, TURRET / 2, -0.35))
    with on_wall(m):
        m.box("stone", (4.4, 0.2, 1.4), (0, TURRET + 0.1, -0.25), solid=True)
        m.box("slate", (4.6, 1.7, 1.6), (0, TURRET + 1.05, -0.25), taper=0.06)
        m.ball("brass", (0.16, 0.16, 0.16), (0, TURRET + 2.0, -0.25), sides=8)
