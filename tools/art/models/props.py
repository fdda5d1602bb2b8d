"""Things that can be picked up, thrown and knocked over."""

import math

from .shapes import Model, polar


def crate(m: Model) -> None:
    for i in (-1, 0, 1):
        m.box("ash", (0.45, 0.15, 0.45), (0, 0.25 + i * 0.15, 0), bevel=0.008)
    for turn in range(4):
        with m.moved(rot=(0, 90 * turn, 0)):
            m.box("pine", (0.07, 0.5, 0.07), (0.215, 0.25, 0.215), bevel=0.008)
            for y in (0.035, 0.465):
                m.box("pine", (0.36, 0.07, 0.07), (0, y, 0.215), bevel=0.008)
            m.box("pine", (0.54, 0.065, 0.02), (0, 0.25, 0.232), (0, 0, 45), 0.006)
    m.solid((0.5, 0.5, 0.5), (0, 0.25, 0))


def hoop(m: Model, low: float, high: float, r_low: float, r_high: float) -> None:
    m.lathe(
        "iron",
        [
            (r_low - 0.01, low),
            (r_low + 0.008, low),
            (r_high + 0.008, high),
            (r_high - 0.01, high),
        ],
        sides=14,
    )


def barrel(m: Model) -> None:
    m.lathe(
        "staves",
        [
            (0.25, 0),
            (0.3, 0.2),
            (0.315, 0.4),
            (0.3, 0.6),
            (0.25, 0.8),
            (0.22, 0.8),
            (0.22, 0.76),
        ],
        sides=14,
    )
    lid = [(x, z) for x, _, z in (polar(0.25, 360 * i / 14) for i in range(14))]
    m.plate("staves", lid, (0, 0.765, 0), (-90, 180, 0))
    m.plate("staves", lid, rot=(90, 0, 0))
    for band in (
        (0.04, 0.1, 0.26, 0.275),
        (0.23, 0.28, 0.302, 0.306),
        (0.52, 0.57, 0.306, 0.302),
        (0.7, 0.76, 0.275, 0.26),
    ):
        hoop(m, *band)
    m.solid_cylinder(0.31, 0, 0.8)


def stool(m: Model) -> None:
    m.box("walnut", (0.26, 0.04, 0.26), (0, 0.39, 0))
    m.lathe("oak", [(0, 0.4), (0.19, 0.4), (0.21, 0.43), (0.19, 0.46), (0, 0.46)])
    for i in range(4):
        m.beam(
            "walnut",
            polar(0.19, 45 + 90 * i, 0.004),
            polar(0.12, 45 + 90 * i, 0.4),
            0.05,
            0.05,
            bevel=0.008,
        )
        m.tube("oak", [polar(0.165, 45 + 90 * j, 0.16) for j in (i, i + 1)], 0.014, 5)
    m.solid_cylinder(0.21, 0, 0.46)


def chair(m: Model) -> None:
    m.box("oak", (0.48, 0.05, 0.48), (0, 0.435, 0))
    m.box("red", (0.4, 0.06, 0.38), (0, 0.47, 0.03), bevel=0.02)
    for x in (-0.205, 0.205):
        m.box("walnut", (0.06, 0.42, 0.06), (x, 0.21, 0.205))
        m.box("walnut", (0.06, 1.08, 0.06), (x, 0.54, -0.205))
        m.box("oak", (0.03, 0.04, 0.4), (x, 0.16, 0))
        m.box("oak", (0.09, 0.46, 0.025), (x * 0.36, 0.69, -0.205))
    m.slab(
        "oak",
        [
            (-0.18, 0.9),
            (0.18, 0.9),
            (0.18, 1.0),
            (0.08, 1.04),
            (0, 1.1),
            (-0.08, 1.04),
            (-0.18, 1.0),
        ],
        0.04,
        (0, 0, -0.205),
    )
    m.solid((0.48, 0.5, 0.48), (0, 0.25, 0))
    m.solid((0.48, 0.6, 0.06), (0, 0.8, -0.205))


def bucket(m: Model) -> None:
    m.lathe(
        "staves",
        [(0, 0), (0.13, 0), (0.17, 0.3), (0.15, 0.3), (0.115, 0.03), (0, 0.03)],
        sides=14,
    )
    hoop(m, 0.03, 0.06, 0.134, 0.138)
    hoop(m, 0.22, 0.25, 0.16, 0.164)
    with m.moved((0, 0.27, 0), (78, 0, 0)):
        m.tube(
            "rope",
            [
                (0.18 * math.cos(i * math.pi / 8), 0.19 * math.sin(i * math.pi / 8), 0)
                for i in range(9)
            ],
            0.011,
            5,
        )
    m.solid_cylinder(0.165, 0, 0.3)


def cauldron(m: Model) -> None:
    m.lathe(
        "iron",
        [
            (0, 0.07),
            (0.2, 0.1),
            (0.34, 0.22),
            (0.37, 0.35),
            (0.33, 0.48),
            (0.29, 0.54),
            (0.33, 0.57),
            (0.32, 0.6),
            (0.28, 0.6),
            (0.26, 0.5),
        ],
        sides=16,
    )
    m.lathe("brew", [(0.28, 0.54), (0, 0.54)], sides=16)
    for i in range(3):
        m.tube(
            "iron", [polar(0.22, 120 * i, 0.18), polar(0.28, 120 * i, 0)], (0.06, 0.03)
        )
        m.ball("brew", [0.025 + i * 0.012] * 3, polar(0.13, 130 * i, 0.545), sides=6)
    for side in (-1, 1):
        m.ring("brass", 0.065, 0.014, (side * 0.365, 0.46, 0), (0, 0, side * -65))
    m.solid_cylinder(0.36, 0, 0.6)


def stopper(m: Model, y: float) -> None:
    m.lathe("pine", [(0.016, y - 0.01), (0.021, y + 0.025), (0, y + 0.025)], sides=8)
    m.ring("rope", 0.022, 0.005, (0, y - 0.028, 0), steps=8)


def potion_round(m: Model) -> None:
    m.lathe("elixir", [(0, 0), (0.04, 0), (0.072, 0.03), (0.082, 0.07), (0.072, 0.11)])
    m.lathe(
        "glass",
        [
            (0.072, 0.11),
            (0.048, 0.138),
            (0.022, 0.155),
            (0.02, 0.19),
            (0.03, 0.2),
            (0, 0.2),
        ],
    )
    stopper(m, 0.2)
    m.solid_cylinder(0.078, 0, 0.225)


def potion_tall(m: Model) -> None:
    m.lathe("tonic", [(0, 0), (0.045, 0), (0.052, 0.02), (0.056, 0.16)])
    m.lathe(
        "glass",
        [
            (0.056, 0.16),
            (0.05, 0.19),
            (0.021, 0.22),
            (0.02, 0.27),
            (0.029, 0.28),
            (0, 0.28),
        ],
    )
    m.sheet(
        "paper",
        [[polar(0.057, a, y) for a in (-60, -30, 0, 30, 60)] for y in (0.06, 0.12)],
    )
    stopper(m, 0.28)
    m.solid_cylinder(0.057, 0, 0.305)


def jug(m: Model) -> None:
    m.lathe(
        "clay",
        [
            (0, 0),
            (0.065, 0),
            (0.1, 0.07),
            (0.105, 0.14),
            (0.075, 0.2),
            (0.048, 0.25),
            (0.065, 0.3),
            (0.053, 0.3),
            (0.036, 0.24),
            (0, 0.2),
        ],
    )
    m.tube(
        "clay",
        [
            (0.05, 0.26, 0),
            (0.11, 0.275, 0),
            (0.15, 0.23, 0),
            (0.14, 0.17, 0),
            (0.095, 0.12, 0),
        ],
        0.013,
    )
    m.solid_cylinder(0.1, 0, 0.3)


def goblet(m: Model) -> None:
    m.lathe(
        "brass",
        [
            (0, 0),
            (0.052, 0),
            (0.014, 0.025),
            (0.01, 0.05),
            (0.018, 0.065),
            (0.011, 0.08),
            (0.046, 0.11),
            (0.056, 0.18),
            (0.05, 0.18),
            (0.04, 0.12),
            (0, 0.105),
        ],
    )
    for i in range(4):
        m.ball("red", (0.009, 0.012, 0.009), polar(0.049, 90 * i, 0.145), sides=5)
    m.solid_cylinder(0.055, 0, 0.18)


def candlestick(m: Model) -> None:
    m.lathe(
        "brass",
        [
            (0, 0),
            (0.07, 0),
            (0.06, 0.015),
            (0.016, 0.035),
            (0.026, 0.075),
            (0.013, 0.12),
            (0.048, 0.15),
            (0, 0.15),
        ],
    )
    m.candle((0, 0.15, 0), 0.14, 0.022)
    m.solid_cylinder(0.068, 0, 0.29)


def tome(m: Model, cover: str = "leather") -> None:
    for y in (0.005, 0.055):
        m.box(cover, (0.2, 0.01, 0.27), (0, y, 0), bevel=0.003)
    m.box("leaves", (0.18, 0.042, 0.25), (0, 0.03, 0), bevel=0.002)
    m.box(cover, (0.022, 0.059, 0.269), (0.092, 0.03, 0), bevel=0.007)
    m.box("paper", (0.09, 0.002, 0.05), (-0.005, 0.06, 0.05))
    m.solid((0.2, 0.06, 0.27), (0, 0.03, 0))


def scroll(m: Model) -> None:
    with m.moved((0, 0.035, 0), (0, 0, 90)):
        m.lathe(
            "paper",
            [(0, -0.14), (0.034, -0.14), (0.031, 0), (0.034, 0.14), (0, 0.14)],
            sides=10,
        )
        m.lathe("red", [(0.034, -0.015), (0.034, 0.015)], sides=10)
        m.tube("walnut", [(0, -0.16, 0), (0, 0.16, 0)], 0.009)
        for y in (-0.165, 0.165):
            m.ball("walnut", (0.018, 0.015, 0.018), (0, y, 0), sides=6)
    m.solid((0.35, 0.07, 0.07), (0, 0.035, 0))


def skull(m: Model) -> None:
    m.ball("bone", (0.082, 0.078, 0.095), (0, 0.102, -0.01), sides=12)
    m.box("bone", (0.085, 0.065, 0.1), (0, 0.0325, 0.04), bevel=0.015, taper=1.15)
    for side in (-1, 1):
        m.ball("bone", (0.026, 0.018, 0.03), (side * 0.048, 0.066, 0.05), sides=6)
        m.ball(
            "black",
            (0.024, 0.024, 0.01),
            (side * 0.034, 0.098, 0.071),
            (0, side * 25, 0),
            8,
        )
    m.ball("black", (0.01, 0.015, 0.012), (0, 0.066, 0.083), sides=5)
    for i in range(-2, 3):
        m.tube(
            "black", [(i * 0.013, 0.016, 0.0915), (i * 0.014, 0.042, 0.0945)], 0.002, 3
        )
    m.tube("black", [(-0.034, 0.028, 0.093), (0.034, 0.028, 0.093)], 0.002, 3)
    m.solid((0.15, 0.18, 0.19), (0, 0.09, 0))


def globe(m: Model) -> None:
    m.lathe(
        "walnut",
        [(0, 0), (0.15, 0), (0.14, 0.03), (0.04, 0.06), (0.05, 0.1), (0.02, 0.16)],
    )
    with m.moved((0, 0.36, 0), (0, 0, 20)):
        m.ball("globe", (0.18, 0.18, 0.18), (0, 0, 0), sides=16)
        m.ring("brass", 0.2, 0.012, (0, 0, 0), (90, 0, 0), 20)
        m.tube("brass", [(0, -0.22, 0), (0, 0.23, 0)], 0.01)
    m.solid_cylinder(0.15, 0, 0.18)
    m.solid_ball(0.2, 0.36)


def hourglass(m: Model) -> None:
    for y in (0, 0.275):
        m.lathe("walnut", [(0, y), (0.09, y), (0.09, y + 0.025), (0, y + 0.025)])
    m.lathe("sand", [(0.04, 0.025), (0.058, 0.055), (0.052, 0.09)])
    m.lathe("glass", [(0.052, 0.09), (0.03, 0.125), (0.008, 0.15)])
    m.lathe("sand", [(0.008, 0.15), (0.03, 0.175), (0.043, 0.195)])
    m.lathe("glass", [(0.043, 0.195), (0.058, 0.24), (0.04, 0.275)])
    for i in range(3):
        m.tube(
            "brass",
            [polar(0.073, 60 + 120 * i, y) for y in (0.02, 0.15, 0.28)],
            (0.006, 0.01, 0.006),
        )
    m.solid_cylinder(0.09, 0, 0.3)


def pumpkin(m: Model) -> None:
    profile = (
        (0, 0.02),
        (0.09, 0),
        (0.17, 0.05),
        (0.2, 0.14),
        (0.175, 0.23),
        (0.1, 0.28),
        (0.04, 0.275),
        (0, 0.25),
    )
    m.sheet(
        "pumpkin",
        [
            [polar(r * (1 if j % 3 else 0.89), j % 24 * 15, y) for j in range(25)]
            for r, y in profile
        ],
    )
    m.tube(
        "stalk",
        [(0, 0.25, 0), (0.004, 0.31, 0), (0.035, 0.35, 0.01)],
        (0.032, 0.017, 0.015),
    )
    m.solid((0.33, 0.28, 0.33), (0, 0.14, 0))


def cheese(m: Model) -> None:
    profile = [
        (0.0, 0.0),
        (0.13, 0.0),
        (0.15, 0.025),
        (0.15, 0.075),
        (0.13, 0.1),
        (0.0, 0.1),
    ]
    m.sheet("rind", [[polar(r, 30 + 25 * j, y) for j in range(13)] for r, y in profile])
    m.plate("cheese", profile, rot=(0, 240, 0))
    m.plate("cheese", [(-r, y) for r, y in profile], rot=(0, 120, 0))
    m.solid_cylinder(0.15, 0, 0.1)


def anvil(m: Model) -> None:
    m.box("iron", (0.42, 0.09, 0.26), (0, 0.045, 0), taper=0.8)
    m.box("iron", (0.26, 0.09, 0.17), (0, 0.125, 0), taper=0.7)
    m.box("iron", (0.18, 0.1, 0.11), (0, 0.21, 0), taper=1.55)
    m.box("steel", (0.44, 0.1, 0.18), (-0.05, 0.3, 0))
    m.tube(
        "steel",
        [(0.15, 0.285, 0), (0.26, 0.3, 0), (0.38, 0.33, 0)],
        (0.06, 0.042, 0.006),
        8,
    )
    m.solid((0.42, 0.25, 0.26), (0, 0.125, 0))
    m.solid((0.6, 0.1, 0.18), (0.03, 0.3, 0))


def dummy(m: Model) -> None:
    m.lathe(
        "walnut",
        [
            (0, 0),
            (0.42, 0),
            (0.42, 0.07),
            (0.36, 0.11),
            (0.1, 0.13),
            (0.055, 0.22),
            (0.05, 0.8),
        ],
        sides=14,
    )
    m.lathe("straw", [(0, 0.7), (0.27, 0.6), (0.17, 0.84)])
    m.lathe(
        "burlap",
        [
            (0.17, 0.82),
            (0.26, 0.94),
            (0.3, 1.2),
            (0.28, 1.42),
            (0.16, 1.55),
            (0.06, 1.59),
        ],
    )
    m.ring("rope", 0.18, 0.024, (0, 0.83, 0))
    m.ring("red", 0.11, 0.04, (0, 1.59, 0), steps=10, sides=5)
    m.ball("burlap", (0.17, 0.18, 0.165), (0, 1.76, 0))
    m.lathe("straw", [(0.03, 1.91), (0.08, 2.0), (0, 1.98)], sides=7)
    for side in (-1, 1):
        with m.moved((side * 0.22, 1.4, 0), (0, 0, side * -100)):
            m.lathe("burlap", [(0.1, 0), (0.095, 0.14), (0.055, 0.24)], sides=8)
            m.lathe("straw", [(0.05, 0.23), (0.1, 0.35), (0, 0.32)], sides=7)
            m.ring("rope", 0.058, 0.014, (0, 0.235, 0), steps=7, sides=3)
        with m.moved((side * 0.062, 1.79, 0.153), (0, side * 22, 0)):
            for slope in (-0.024, 0.024):
                m.tube("black", [(-0.024, slope, 0), (0.024, -slope, 0)], 0.008, 3)
    m.tube(
        "black", [(-0.06, 1.71, 0.143), (0, 1.69, 0.154), (0.06, 1.71, 0.143)], 0.007, 3
    )
    m.lathe("straw", [(0.21, -0.1), (0.225, 0)], (0, 1.19, 0.305), (90, 0, 0), 16)
    m.plate(
        "target",
        [(x, z) for x, _, z in (polar(0.225, 22.5 * i) for i in range(16))],
        (0, 1.19, 0.305),
    )
    m.solid_cylinder(0.42, 0, 0.12)
    m.solid_cylinder(0.28, 0.12, 2.0)
