"""Effects that move their target, or change how it moves."""

from dsp import (
    Rng,
    Signal,
    Sounds,
    contour,
    decay,
    flutter,
    glide,
    hz,
    mix,
    reverb,
    saturate,
    swell,
)
from materials import metal, stone, wood
from noises import air, bubble, bubbles, crackle, creak, flame, puff, whoosh
from tones import (
    choir,
    harp,
    marimba,
    phrase,
    sing,
    sparkle,
    thump,
    tine,
    tone,
    twang,
    vibrato,
)


def whistle(rng: Rng, seconds: float, pitches: list[float]) -> Signal:
    """A slide whistle. The breath keeps it from being a bare sine."""
    pipe = tone(vibrato(glide(seconds, pitches), 7, 0.012), (1, 0.12, 0.15))
    return pipe + 0.7 * air(rng, seconds, pitches, 0.4)


def levitate(rng: Rng) -> Signal:
    lift = swell(sing(rng, 1.1, [hz("A3"), hz("D4"), hz("A4")], 700))
    return mix(
        (0, 0.6, lift),
        (0, 0.6, phrase(rng, harp, "D4 G4 A4 D5 G5 A5", 0.12, 0.6)),
        (0, 0.15, whoosh(rng, 1.1, [700, 2800])),
    )


def launch(rng: Rng) -> Signal:
    return mix(
        (0, 1, thump(0.16, 200, 90)),
        (0, 0.5, swell(whistle(rng, 0.45, [300, 800, 1250]), 0.15)),
        (0, 0.45, whoosh(rng, 0.5, [350, 2400], 0.15)),
    )


def scatter(rng: Rng) -> Signal:
    notes = ("G4", "E5", "A4", "C6", "D5", "A5", "E4", "G5")
    beads = [
        (0.03 * i**1.35, 0.85**i, marimba(rng, hz(n), 0.16))
        for i, n in enumerate(notes)
    ]
    return mix((0, 0.8, puff(rng, 0.2, 1000)), *beads)


def heavy(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, swell(sing(rng, 0.26, [220, 80], 350), 0.5)),
        (0.2, 1, thump(0.6, 120, 50)),
        (0.2, 0.6, stone(rng, 0.6, 1.8)),
        (0.32, 0.3, creak(rng, 0.45, [55, 24], 210)),
    )


def blink(rng: Rng) -> Signal:
    return mix(
        (0, 1, bubble(620, 0.05)),
        (0, 0.3, puff(rng, 0.05, 2500)),
        (0.13, 0.6, tine(rng, hz("E6"), 0.3)),
        (0.13, 0.6, bubble(950, 0.04)),
    )


def teleport(rng: Rng) -> Signal:
    leave = phrase(rng, tine, "D5 A5 E6", 0, 0.5)[::-1]
    arrive = mix(
        (0, 0.9, bubble(160, 0.13)),
        (0, 0.7, decay(choir(rng, 0.6, "G3 D4 A4"))),
        (0, 0.3, sparkle(rng, 0.3, 6)),
    )
    return reverb(
        rng,
        mix(
            (0, 0.6, swell(leave[len(leave) // 2 :], 0.95)),
            (0, 0.6, whoosh(rng, 0.26, [400, 3200], 0.85)),
            (0.3, 1, arrive),
        ),
    )


def pull(rng: Rng) -> Signal:
    draw = mix(
        (0, 1, air(rng, 0.45, [250, 450, 1500])),
        (0, 0.5, sing(rng, 0.45, [110, 130, 220])),
    )
    return mix((0, 1, swell(draw, 0.92)), (0.43, 0.5, bubble(260, 0.07)))


def push(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, thump(0.22, 170, 70)),
        (0, 1, decay(air(rng, 0.6, [1100, 350, 180], 1), 0.012)),
    )


def bounce(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, puff(rng, 0.04, 500)),
        (0, 1, twang(0.6, [140, 230, 260], 15, 0.13)),
        (0.3, 0.4, twang(0.4, [210, 330], 19, 0.1)),
    )


def slick(rng: Rng) -> Signal:
    # A wet finger skidding on a plate.
    return mix(
        (0, 0.25, whoosh(rng, 0.5, [2600, 1200, 2800], 0.25)),
        (0.02, 0.6, creak(rng, 0.16, [480, 900], 950)),
        (0.18, 0.7, creak(rng, 0.27, [620, 1050, 520], 950)),
        (0, 0.5, bubble(420)),
    )


def spin(rng: Rng) -> Signal:
    bullroarer = mix(
        (0, 1, air(rng, 1, [400, 900, 1300], 0.5)),
        (0, 0.4, sing(rng, 1, [150, 260, 300])),
    )
    return swell(flutter(bullroarer, [6, 14, 22]), 0.45)


def tether(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, whoosh(rng, 0.13, [800, 2400], 0.7)),
        (0.1, 0.3, metal(rng, 0.3, 0.35)),
        (0.11, 1, twang(0.7, [hz("G2"), hz("A2"), hz("A2"), hz("A2")], 6, 0.006)),
        (0.25, 0.35, creak(rng, 0.35, [35, 85], 520)),
    )


def swap(rng: Rng) -> Signal:
    # Two pitches cross, as the two bodies do.
    low, high = hz("G4"), hz("G5")
    return mix(
        (0, 0.8, marimba(rng, low, 0.2)),
        (0, 0.3, swell(whistle(rng, 0.4, [low, high]))),
        (0, 0.3, swell(whistle(rng, 0.4, [high, low]))),
        (0.36, 0.8, marimba(rng, high, 0.3)),
    )


def animate(rng: Rng) -> Signal:
    # Furniture stretches, then hops.
    hops = [
        (0.24 + at, 0.8, marimba(rng, hz(n), 0.25))
        for at, n in ((0, "D4"), (0.17, "A4"), (0.26, "G4"), (0.43, "D5"))
    ]
    feet = [(at, 0.35, wood(rng, 0.3, rng.uniform(0.6, 0.9))) for at, _, _ in hops]
    return mix((0, 0.5, creak(rng, 0.26, [50, 90, 220], 450)), *hops, *feet)


def pin(rng: Rng) -> Signal:
    # A nail rings higher as less of it stands out.
    taps = [
        (at, gain, mix((0, 1, metal(rng, 0.3, size)), (0, 0.8, wood(rng, gain, 0.7))))
        for at, gain, size in ((0, 0.45, 0.3), (0.12, 0.6, 0.26), (0.27, 1, 0.22))
    ]
    return mix(*taps, (0.28, 0.8, twang(0.5, [hz("A4")], 24, 0.008)))


def glue(rng: Rng) -> Signal:
    # Paste is squeezed flat, then sucks at what it holds.
    squeeze = flutter(air(rng, 0.2, [1700, 700, 380], 0.5), [55, 30], 0.8)
    suck = flutter(air(rng, 0.22, [350, 600, 1900], 0.4), [25, 65], 0.9)
    return mix(
        (0, 0.5, thump(0.1, 220, 110)),
        (0, 1, swell(squeeze, 0.2)),
        (0.02, 0.4, bubbles(rng, 0.28, 9, 180, 520)),
        (0.17, 0.8, swell(suck, 0.75)),
        (0.38, 0.7, bubble(300, 0.07)),
    )


def thrust(rng: Rng) -> Signal:
    # The fuse spits, and the motor catches with a cough.
    motor = saturate(flame(rng, 0.75, [260, 520, 800, 1100], 0.15), 2)
    return mix(
        (0, 0.3, swell(crackle(rng, 0.14, [900], 3200), 0.3)),
        (0.1, 0.8, thump(0.18, 190, 75)),
        (0.1, 0.5, puff(rng, 0.08, 900)),
        (0.1, 0.7, flutter(motor, [26, 48], 0.4)),
        (0.2, 0.08, swell(whistle(rng, 0.6, [hz("A5"), hz("A6")]))),
    )


def portal(rng: Rng) -> Signal:
    # A rip gathers speed, and leaves a hollow that swirls.
    rip = flutter(air(rng, 0.3, [700, 1300, 3000], 0.9), [35, 110])
    hollow = mix(
        (0, 1, choir(rng, 0.7, "D3 A3 E4", 500)),
        (0, 0.6, air(rng, 0.7, [900, 450, 700, 400], 0.3)),
    )
    return mix(
        (0, 0.9, swell(rip, 0.8)),
        (0, 0.4, swell(crackle(rng, 0.3, [150, 900], 2200), 0.8)),
        (0.27, 0.8, bubble(130, 0.18)),
        (0.26, 0.6, swell(flutter(hollow, [13, 5], 0.5), 0.15)),
    )


def upend(rng: Rng) -> Signal:
    # The slide dips first, as a clown crouches before a leap.
    slide = whistle(rng, 0.55, [hz(n) for n in ("A4", "F4", "A4", "E5", "B5", "D6")])
    return mix(
        (0, 0.6, contour(slide, [0, 0.8, 0.9, 1, 1, 0.9, 0.7, 0])),
        (0.55, 0.7, bubble(hz("A5"), 0.05)),
        (0.56, 0.4, tine(rng, hz("D6"), 0.22)),
    )


def hinge(rng: Rng) -> Signal:
    # The pin drops in, and the joint is tried.
    return mix(
        (0, 0.8, metal(rng, 0.4, 0.4)),
        (0.08, 0.8, creak(rng, 0.32, [45, 120, 70], 900)),
    )


def spring(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, metal(rng, 0.3, 0.3)),
        (0.02, 1, twang(0.5, [hz("D3"), hz("A3"), hz("D4")], 17, 0.12)),
    )


def helm(rng: Rng) -> Signal:
    # The wheel ticks round, and a boatswain pipes the captain aboard.
    pipe = whistle(rng, 0.34, [hz(n) for n in ("D6", "A6", "A6", "F6")])
    return mix(
        *((step * 0.05, 0.6, wood(rng, 0.4, 0.5)) for step in range(3)),
        (0.14, 0.35, swell(pipe, 0.4)),
    )


def lure(rng: Rng) -> Signal:
    buzz = tone(vibrato(glide(0.5, [190, 240, 205, 260]), 11, 0.04), (1, 0.8, 0.7, 0.5))
    return swell(buzz, 0.4)


SOUNDS: Sounds = {
    "effects/levitate": (levitate, -23),
    "effects/launch": (launch, -21),
    "effects/scatter": (scatter, -22),
    "effects/heavy": (heavy, -20),
    "effects/blink": (blink, -24),
    "effects/teleport": (teleport, -21),
    "effects/pull": (pull, -22),
    "effects/push": (push, -21),
    "effects/bounce": (bounce, -22),
    "effects/slick": (slick, -25),
    "effects/spin": (spin, -23),
    "effects/tether": (tether, -22),
    "effects/swap": (swap, -23),
    "effects/animate": (animate, -22),
    "effects/pin": (pin, -23),
    "effects/glue": (glue, -23),
    "effects/thrust": (thrust, -21),
    "effects/portal": (portal, -21),
    "effects/upend": (upend, -23),
    "effects/hinge": (hinge, -23),
    "effects/spring": (spring, -23),
    "effects/helm": (helm, -23),
    "effects/lure": (lure, -25),
}
