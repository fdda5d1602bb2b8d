"""Things with faces. All of them look toward +Z."""

import math

from .canvas import circle
from .shapes import V3, Model, polar


def eyeball(m: Model, paint: str, radius: float) -> None:
    """Turned so that the middle of its swatch looks ahead."""
    m.ball(paint, (radius, radius, radius), (0, 0, 0), (0, 180, 0), 10)


def eyelid(m: Model, paint: str, radius: float, rot: V3) -> None:
    """Covers the top half of an eye, until it is turned."""
    dome = [(0.8, 0), (1.04, 0.04), (0.92, 0.5), (0.55, 0.88), (0, 1.02)]
    m.lathe(paint, [(r * radius, y * radius) for r, y in dome], rot=rot, sides=8)


def toad(m: Model) -> None:
    """The node "Throat" puffs when it is scaled."""
    m.solid((0.22, 0.16, 0.26), (0, 0.08, 0))
    m.ball("toad_skin", (0.102, 0.072, 0.115), (0, 0.074, -0.025), (-18, 0, 0), 14)
    with m.moved((0, 0.122, 0.066)):
        m.ball("toad_skin", (0.08, 0.04, 0.072), (0, 0, 0), sides=14)
        # The mouth follows the head's surface, and droops at its corners.
        mouth = []
        for bearing in range(-80, 81, 16):
            drop = 0.08 + 0.42 * abs(bearing / 80) ** 2
            x, _, z = polar(math.sqrt(1 - drop**2), bearing)
            mouth.append((x * 0.079, -drop * 0.04, z * 0.071))
        m.tube("black", mouth, 0.0028, 3)
    for side in (-1, 1):
        m.ball("black", (0.003, 0.002, 0.003), (side * 0.012, 0.136, 0.131), sides=4)
        with m.moved((side * 0.043, 0.155, 0.09), (0, side * 24, 0)):
            eyeball(m, "toad_eye", 0.022)
            eyelid(m, "toad_limb", 0.0245, (-17, 0, side * 12))
        haunch = (side * 0.094, 0.05, -0.052)
        m.ball("toad_skin", (0.034, 0.044, 0.064), haunch, (-24, side * 16, 0), 8)
        shin = [(0.1, 0.04, -0.005), (0.108, 0.016, -0.09), (0.108, 0.009, -0.005)]
        arm = [(0.062, 0.085, 0.035), (0.088, 0.048, 0.052), (0.062, 0.008, 0.088)]
        for limb, radii, yaw in (
            (shin, (0.018, 0.016, 0.01), 5),
            (arm, (0.023, 0.017, 0.011), -10),
        ):
            path = [(side * x, y, z) for x, y, z in limb]
            m.tube("toad_limb", path, radii, 6)
            x, _, z = path[-1]
            for spread in (-32, 0, 32):
                a, _, b = polar(0.034, side * yaw + spread)
                toe = [(x, 0.008, z - 0.006), (x + a, 0.005, z + b)]
                m.tube("toad_limb", toe, (0.008, 0.0055), 3)
    throat = (0, 0.084, 0.082)
    m.node("Throat", at=throat)
    m.ball("toad_belly", (0.054, 0.034, 0.044), throat, sides=10)


def gargoyle(m: Model) -> None:
    """Its back is at z = 0, and it spits from (0, 0, 0.35)."""
    facing = (90, 0, 0)
    m.lathe("stone_cool", [(0.25, 0), (0.24, 0.05), (0, 0.05)], (0, 0.07, 0), facing, 8)
    m.ball("stone", (0.19, 0.2, 0.15), (0, 0.08, 0.15))
    lips = [(0.12, 0.18), (0.085, 0.3), (0.1, 0.33), (0.08, 0.355), (0.058, 0.33)]
    m.lathe("stone_warm", lips, rot=facing, sides=10)
    m.lathe("void", [(0.06, 0.333), (0, 0.31)], rot=facing, sides=10)
    m.ball("stone_warm", (0.05, 0.042, 0.06), (0, 0.115, 0.305), sides=7)
    m.tube("stone_cool", [(0, -0.07, 0.22), (0, -0.19, 0.27)], (0.055, 0.005), 5)
    for side in (-1, 1):
        m.ball("stone", (0.08, 0.08, 0.08), (side * 0.115, 0.025, 0.22), sides=7)
        with m.moved((side * 0.075, 0.18, 0.25)):
            m.ball("marble", (0.048, 0.048, 0.048), (0, 0, 0), sides=8)
            m.plate(
                "void", circle(-side * 0.008, side * 0.005, 0.017, 8)[1:], (0, 0, 0.048)
            )
        brow = [(0.015, 0.21, 0.28), (0.08, 0.24, 0.265), (0.145, 0.225, 0.21)]
        horn = [(0.09, 0.22, 0.14), (0.16, 0.3, 0.15), (0.14, 0.37, 0.2)]
        ear = [(0.15, 0.11, 0.12), (0.21, 0.14, 0.12), (0.27, 0.22, 0.1)]
        for paint, path, radii in (
            ("stone_cool", brow, (0.018, 0.027, 0.012)),
            ("stone_warm", horn, (0.045, 0.03, 0.003)),
            ("stone", ear, (0.04, 0.048, 0.003)),
        ):
            m.tube(paint, [(side * x, y, z) for x, y, z in path], radii, 5)
        m.lathe("marble", [(0, -0.04), (0.014, 0)], (side * 0.028, 0.06, 0.34), sides=4)


def wizard_figure(m: Model) -> None:
    """1.75 m to the top of the head, with the right arm held out."""
    robe = [
        (0.35, 0.04),
        (0.29, 0.35),
        (0.24, 0.68),
        (0.2, 1),
        (0.23, 1.3),
        (0.1, 1.52),
    ]
    m.lathe("starry_cloth", robe, rot=(0, 180, 0))
    m.lathe("brass", [(0, 0.03), (0.36, 0.02), (0.338, 0.11)])
    m.lathe("leather", [(0.213, 0.95), (0.21, 1.03)])
    m.box("brass", (0.09, 0.1, 0.03), (0, 0.99, 0.208), bevel=0)
    m.ball("skin", (0.11, 0.13, 0.115), (0, 1.62, 0.01), sides=8)
    m.ball("skin", (0.027, 0.034, 0.042), (0, 1.615, 0.13), sides=6)
    m.ball("beard", (0.128, 0.15, 0.11), (0, 1.57, -0.04), sides=8)
    beard = [(0, 1.57, 0.06), (0, 1.46, 0.14), (0, 1.28, 0.23), (0.02, 1.1, 0.26)]
    m.tube("beard", beard, (0.09, 0.11, 0.07, 0.004), 7)
    for side in (-1, 1):
        m.ball("black", (0.012, 0.014, 0.01), (side * 0.045, 1.655, 0.105), sides=4)
        brow = [(side * 0.02, 1.68, 0.118), (side * 0.095, 1.69, 0.095)]
        m.tube("beard", brow, (0.015, 0.006), 4)
        whisker = [(0.005, 1.59, 0.135), (0.06, 1.57, 0.15), (0.125, 1.585, 0.14)]
        m.tube(
            "beard", [(side * x, y, z) for x, y, z in whisker], (0.014, 0.022, 0.003), 5
        )
        shoe = [(0.04, 0.2), (0.04, 0.38), (0.1, 0.46)]
        m.tube("leather", [(side * 0.11, *p) for p in shoe], (0.045, 0.04, 0.004), 5)
    # Facing +Z, his right is -X.
    for sleeve, hand in (
        (
            [(-0.15, 1.38, 0), (-0.25, 1.3, 0.2), (-0.23, 1.33, 0.46)],
            (-0.226, 1.345, 0.5),
        ),
        (
            [(0.14, 1.41, 0), (0.28, 1.17, -0.01), (0.3, 0.95, 0.07)],
            (0.303, 0.91, 0.085),
        ),
    ):
        m.tube("blue", sleeve, (0.07, 0.075, 0.105), 8)
        m.ball("skin", (0.045, 0.052, 0.055), hand, sides=5)
    m.tube("leather", [(-0.226, 1.35, 0.5), (-0.21, 1.43, 0.82)], (0.013, 0.007), 5)
    with m.moved((0, 1.7, 0), (-9, 0, 0)):
        m.lathe("blue", [(0, 0.01), (0.28, 0), (0.27, 0.02), (0.13, 0.04)])
        crown = [
            (0, 0.03, 0),
            (0, 0.22, 0),
            (0.01, 0.42, 0),
            (0.06, 0.55, 0),
            (0.15, 0.58, 0),
        ]
        m.tube("starry_cloth", crown, (0.135, 0.09, 0.05, 0.026, 0.004), 8)
        m.lathe("brass", [(0.14, 0.035), (0.127, 0.09)], sides=10)
