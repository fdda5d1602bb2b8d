"""The spellbook and the wand, which are seen from close up."""

import math

from .canvas import circle
from .shapes import Model, polar

HINGE = (0.13, 0.035, 0.0)


def leather_half(m: Model) -> None:
    """Halves are built above the hinge plane. Each has its own half of the spine."""
    m.box("binding", (0.254, 0.008, 0.336), (-0.001, 0.028, 0), bevel=0.003)
    m.box("binding", (0.012, 0.031, 0.335), (0.122, 0.0155, 0), bevel=0.004)
    for z in (-0.12, -0.04, 0.04, 0.12):
        m.box("binding", (0.03, 0.033, 0.014), (0.115, 0.0172, z), bevel=0.004)


def paper_half(m: Model, page: str, roll: float) -> None:
    m.box("leaves", (0.244, 0.024, 0.316), (0.003, 0.013, 0), bevel=0.001)
    outline = [(-0.1245, -0.158), (0.1245, -0.158), (0.1245, 0.158), (-0.1245, 0.158)]
    m.plate(page, outline, (0.0055, 0.0003, 0), (90, 0, roll))
    for side in (-1, 1):
        corner = [
            (0.0, 0.0),
            (0.062, 0.0),
            (0.045, 0.016),
            (0.024, 0.024),
            (0.016, 0.045),
            (0.0, 0.062),
        ]
        with m.moved((-0.13, 0.0283, side * 0.17), (0, 45 * side - 45, 0)):
            m.slab("brass", corner, 0.0115, (0, 0, 0), (-90, 0, 0))
            m.ball("brass", (0.006, 0.002, 0.006), (0.014, 0.005, -0.014), sides=6)
    m.box("brass", (0.04, 0.011, 0.034), (-0.11, 0.0285, 0), bevel=0.003)


def sigil(m: Model) -> None:
    with m.moved((-0.005, 0.032, 0)):
        for radius in (0.074, 0.062):
            m.ring("brass", radius, 0.0025, (0, 0, 0), steps=24)
        star = [(x, 0, z) for x, z in circle(0, 0, 0.062, 7, 2)]
        for i in range(7):
            m.tube("brass", star[i : i + 2], 0.002, 4)
        m.ring("brass", 0.023, 0.004, (0, 0, 0))
        m.lathe("crystal", [(0.022, 0), (0.013, 0.008), (0, 0.009)], sides=6)
        for z in (-0.098, 0.098):
            m.slab(
                "brass",
                [(0, -0.02), (0.009, 0), (0, 0.02), (-0.009, 0)],
                0.004,
                (0, 0, z),
                (-90, 0, 0),
            )


def spellbook(m: Model) -> None:
    middle, flipped = (0, HINGE[1], 0), (180, 0, 0)
    m.node("Back")
    with m.moved(middle, flipped):
        paper_half(m, "page_right", 180)
    m.node("BackLeather")
    with m.moved(middle, flipped):
        leather_half(m)
    m.node("Hinge", at=HINGE)
    m.node("Front", "Hinge")
    with m.moved(middle):
        paper_half(m, "page_left", 0)
        sigil(m)
    m.node("FrontLeather", "Hinge")
    with m.moved(middle):
        leather_half(m)
    m.solid((0.26, 0.07, 0.34), middle)


def sleeve(m: Model) -> None:
    rows = []
    for r, y in (
        (0.06, 0.056),
        (0.068, 0.1),
        (0.07, 0.17),
        (0.078, 0.26),
        (0.08, 0.35),
        (0, 0.36),
    ):
        depth = min(0.1, (y - 0.056) * 1.4)
        folds = [1 + depth * math.sin(j * math.pi / 2 + y * 14) for j in range(20)]
        row = [polar(r * fold, j * 18, y) for j, fold in enumerate(folds)]
        rows.append([*row, row[0]])
    m.sheet("blue", rows)


def arm(m: Model) -> None:
    """From the wrist, along +Y."""
    m.lathe("skin", [(0.025, -0.01), (0.023, 0.02), (0.028, 0.08)])
    m.lathe("black", [(0, 0.07), (0.054, 0.06)])
    cuff = [(0.048, 0.07), (0.052, 0.04), (0.058, 0.04), (0.061, 0.058)]
    m.lathe("brass", cuff, (0, 0, -0.012), sides=20)
    with m.moved((0, 0, -0.012)):
        sleeve(m)


def hand(m: Model) -> None:
    """A right fist: palm on the -X side, fingers curled under, thumb on top."""
    m.ball("skin", (0.023, 0.036, 0.052), (-0.029, -0.008, -0.014), (-12, 8, 0), 12)
    m.ball("skin", (0.022, 0.022, 0.034), (-0.016, 0.008, -0.04))
    for i in range(4):
        z, girth = 0.032 - i * 0.02, 0.0115 - i * 0.0005
        curl = [
            (-0.032, -0.004, z - 0.006),
            (-0.031, -0.026, z),
            (-0.012, -0.032, z + 0.002),
            (0.012, -0.025, z),
            (0.023, -0.008, z - 0.003),
            (0.02, 0.007, z - 0.005),
        ]
        m.tube("skin", curl, [girth * k for k in (1.1, 1.2, 1.05, 1.05, 1, 0.9)], 8)
        m.ball("skin", [girth * 0.92] * 3, curl[-1], sides=8)
    thumb = [
        (-0.02, 0.01, -0.04),
        (-0.013, 0.024, -0.012),
        (-0.005, 0.026, 0.014),
        (0, 0.02, 0.038),
    ]
    m.tube("skin", thumb, (0.017, 0.014, 0.0125, 0.0105), 8)
    m.ball("skin", (0.0108, 0.0105, 0.013), thumb[-1], sides=8)
    # Local +Y runs up the arm: back, down and to the viewer's right.
    with m.moved((-0.028, -0.008, -0.04), (-122, 20, 0)):
        arm(m)


def left_hand(m: Model) -> None:
    """In the spellbook's space: the palm is under it, and the thumb on its near edge."""
    m.node("Palm")
    m.ball("skin", (0.055, 0.022, 0.062), (0.03, -0.024, -0.135), (8, -15, 0), 12)
    for i in range(4):
        z, girth = -0.125 + i * 0.027, 0.0135 - i * 0.0004
        finger = [
            (0.04, -0.02, z - 0.01),
            (0.11, -0.02, z),
            (0.146, -0.008, z + 0.004),
            (0.155, 0.022, z + 0.006),
            (0.15, 0.05, z + 0.006),
        ]
        m.tube("skin", finger, [girth * k for k in (1.2, 1.15, 1.1, 1, 0.9)], 8)
        m.ball("skin", [girth * 0.92] * 3, finger[-1], sides=8)
    with m.moved((0.035, -0.03, -0.175), (-105, -22, 0)):
        arm(m)
    m.node("Thumb", at=(0.03, -0.005, -0.19))
    thumb = [
        (0.03, -0.022, -0.18),
        (0.012, 0.02, -0.198),
        (-0.002, 0.068, -0.19),
        (-0.014, 0.086, -0.16),
        (-0.022, 0.084, -0.128),
    ]
    m.tube("skin", thumb, (0.024, 0.02, 0.0165, 0.015, 0.013), 8)
    m.ball("skin", (0.0135, 0.0125, 0.016), thumb[-1], sides=8)
    m.node("Leaf", at=HINGE)
    rows = [
        [
            (HINGE[0] - 0.245 * t, HINGE[1] + 0.1 * t * (1 - t), z)
            for t in (0, 0.2, 0.5, 0.8, 1)
        ]
        for z in (-0.155, 0.155)
    ]
    m.sheet("paper", rows)
    m.sheet("paper", rows[::-1])


def wand(m: Model) -> None:
    depths = [-0.065 + i * 0.028 for i in range(15)]
    sway = [0.005 * math.sin(math.pi * i / 14) for i in range(15)]
    path = [
        (s * math.sin(z * 38), s * math.cos(z * 27), z) for s, z in zip(sway, depths)
    ]
    radii = [0.0125 - i * 0.00045 + 0.0025 * (i in (0, 5, 9)) for i in range(15)]
    m.tube("walnut", path, radii, 8)
    vine = [
        (x + r * math.sin(i * 1.5), y + r * math.cos(i * 1.5), z)
        for i, ((x, y, z), r) in enumerate(zip(path, radii))
    ]
    m.tube("oak", vine[4:], 0.004, 5)
    with m.moved(rot=(90, 0, 0)):
        m.lathe(
            "brass",
            [(0.007, 0.305), (0.0095, 0.31), (0.008, 0.325), (0.013, 0.34), (0, 0.338)],
            sides=10,
        )
        m.lathe("crystal", [(0.006, 0.335), (0.012, 0.354), (0, 0.38)], sides=5)
    hand(m)
