"""What a wizard builds machines of."""

from .shapes import Model


def wheel(m: Model) -> None:
    """It stands on its rim, with its axle along X."""
    with m.moved((0, 0.3, 0), (0, 0, 90)):
        rim = [(0.22, -0.05), (0.29, -0.05), (0.29, 0.05), (0.22, 0.05), (0.22, -0.05)]
        m.lathe("oak", rim, sides=16)
        tyre = [(0.285, -0.04), (0.3, -0.04), (0.3, 0.04), (0.285, 0.04)]
        m.lathe("iron", tyre, sides=16)
        m.lathe("walnut", [(0, -0.05), (0.07, -0.05), (0.07, 0.05), (0, 0.05)], sides=8)
        for turn in range(3):
            m.box("pine", (0.47, 0.035, 0.045), (0, 0, 0), (0, 60 * turn, 0))
        m.solid_cylinder(0.3, -0.05, 0.05)


def pallet(m: Model) -> None:
    for board in range(5):
        m.box("ash", (1, 0.04, 0.28), (0, 0.14, (board - 2) * 0.305), bevel=0.008)
    for x in (-0.45, 0, 0.45):
        m.box("pine", (0.1, 0.12, 1.5), (x, 0.06, 0), bevel=0.008)
    m.solid((1, 0.16, 1.5), (0, 0.08, 0))


def plank(m: Model) -> None:
    for x in (-0.155, 0.155):
        m.box("oak", (0.29, 0.13, 3), (x, 0.07, 0), bevel=0.015)
    for z in (-1.3, 0, 1.3):
        m.box("iron", (0.606, 0.14, 0.08), (0, 0.07, z))
    m.solid((0.6, 0.14, 3), (0, 0.07, 0))
