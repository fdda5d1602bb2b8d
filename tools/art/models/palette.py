"""The one palette: every swatch that a model may be painted with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from . import carvings, daytime, linings, night, pictures, substances, textures
from .canvas import Array, fill, halve
from .textures import cloth, gradient, mottled, streaked, wood


@dataclass(frozen=True)
class Paint:
    draw: Callable[[], Array]
    roughness: float = 0.85
    metallic: float = 0.0
    material: str = "painted"
    grained: bool = False


def timber(code: str) -> Paint:
    return Paint(partial(wood, code), 0.7, grained=True)


def stone(code: str) -> Paint:
    return Paint(partial(mottled, code, 0.04, 128, 0.2))


def glow(draw: Callable[[], Array]) -> Paint:
    return Paint(draw, 0.4, material="glow")


def substance(draw: Callable[[], Array], rough: float, metal: float = 0.0) -> Paint:
    """Alone in its material, so that it fills the whole texture."""
    return Paint(draw, rough, metal, material="substance")


BOOK_COLOURS = ["963a36", "3c5689", "4a7350", "7d5233", "6b4479", "b88a41", "35706f"]
BOOKS = [f"book{i}" for i in range(len(BOOK_COLOURS))]
STONES = ["stone", "stone_warm", "stone_cool"]

# These repeat across a surface, so they cannot share an atlas.
TILED: dict[str, Callable[[], tuple[Array, Array]]] = {
    "masonry": textures.masonry,
    "flagstones": textures.flagstones,
    "floorboards": textures.floorboards,
    "straight_masonry": textures.straight_masonry,
    "straight_flagstones": textures.straight_flagstones,
    "brick": partial(linings.walling, 9, 4, *linings.BRICK),
    "greystone": partial(linings.walling, 6, 3, *textures.WALL_TONES),
    "sandstone": partial(linings.walling, 6, 3, *linings.SANDSTONE),
    "heather": partial(linings.walling, 6, 3, *linings.HEATHER),
    "greenstone": partial(linings.walling, 5, 3, *linings.GREENSTONE),
    "bluestone": partial(linings.walling, 6, 3, *linings.BLUESTONE),
    "flags": linings.flags,
    "boards": linings.boards,
    "chequer": linings.chequer,
    "abyss": linings.abyss,
}

PAINTS = {
    "oak": timber("9a6a3e"),
    "walnut": timber("6e4830"),
    "pine": timber("cfa669"),
    "ash": timber("ae8652"),
    "staves": Paint(lambda: textures.staves("a37242")),
    "bark": Paint(lambda: streaked("4e3828", 3, 16, 0.2), grained=True),
    "stone": stone("c4b59a"),
    "stone_warm": stone("bfa280"),
    "stone_cool": stone("ad9f8c"),
    "soot": Paint(lambda: mottled("3c3330", 0.1, edge=0.3)),
    "iron": Paint(lambda: mottled("52555f", 0.05, edge=0.45), 0.5, 0.25),
    "steel": Paint(lambda: mottled("8a909c", 0.04, edge=0.3), 0.4, 0.3),
    "brass": Paint(lambda: mottled("d8a845", 0.035, edge=0.22), 0.38, 0.3),
    "wax": Paint(lambda: gradient("dcc594", "fff3d2"), 0.5),
    "bone": Paint(lambda: mottled("e0d4b4"), 0.6),
    "black": Paint(lambda: mottled("241c1c")),
    "clay": Paint(lambda: gradient("b86c44", "4a8c8c", 0.5, 0.54), 0.4),
    "glass": Paint(lambda: gradient("8fb8c4", "cfe6ea"), 0.15),
    "sand": Paint(lambda: mottled("e8bc68"), 0.2),
    "paper": Paint(lambda: mottled("ead9ae", 0.025)),
    "leaves": Paint(lambda: streaked("e2d0a4", 1, 24, 0.08)),
    "leather": Paint(lambda: mottled("7d5233", 0.05, edge=0.25), 0.65),
    "straw": Paint(lambda: streaked("d9b356", 26, 2, 0.14)),
    "rope": Paint(lambda: streaked("9c7a48", 26, 3, 0.16)),
    "burlap": Paint(lambda: cloth("c0a070")),
    "linen": Paint(lambda: cloth("e4dac2", 64)),
    "red": Paint(lambda: cloth("96323a")),
    "blue": Paint(lambda: cloth("3c54a0")),
    "skin": Paint(lambda: mottled("e2aa84", 0.01), 0.6),
    "pumpkin": Paint(lambda: textures.ribbed("ec8428", 8), 0.55),
    "stalk": Paint(lambda: streaked("66743a", 2, 12, 0.12)),
    "rind": Paint(lambda: mottled("dfa038", 0.025), 0.5),
    "cheese": Paint(pictures.cheese),
    "green": Paint(lambda: cloth("4a7350", 64)),
    "violet": Paint(lambda: cloth("6b4479", 64)),
    "copper": Paint(lambda: mottled("c87848", 0.035, edge=0.22), 0.38, 0.3),
    "slate": Paint(lambda: streaked("46527a", 2, 14, 0.12), 0.6),
    "marble": Paint(lambda: mottled("e4e0d8", 0.025), 0.4),
    "chalk": Paint(lambda: mottled("f0ece0", 0.02)),
    "yellow": Paint(lambda: mottled("f4c840", 0.015), 0.4),
    "ice": Paint(lambda: mottled("a4d8f0", 0.06, 128, 0.4), 0.12),
    "glaze": Paint(pictures.glaze, 0.4),
    "cracked": Paint(lambda: pictures.cracked(pictures.glaze()), 0.6),
    "stripes": Paint(pictures.stripes, 0.5),
    "note": Paint(pictures.note),
    "vault": Paint(pictures.vault),
    "star_chart": Paint(pictures.star_chart, 0.5),
    "rug": Paint(lambda: pictures.rug("8e3038", "2f4070"), 1.0),
    "rug_blue": Paint(lambda: halve(pictures.rug("34487c", "5c3c6c")), 1.0),
    "banner": Paint(partial(pictures.banner, "96323a")),
    "banner_blue": Paint(partial(pictures.banner, "34487c")),
    "banner_green": Paint(partial(pictures.banner, "35705a")),
    "quilt": Paint(pictures.quilt),
    "target": Paint(pictures.target),
    "globe": Paint(pictures.globe, 0.45),
    "page_left": Paint(lambda: pictures.page(2)),
    "page_right": Paint(lambda: pictures.page(3)),
    "binding": Paint(pictures.binding, 0.6, material="leather"),
    "rune_border": Paint(carvings.rune_border),
    "ashlars": Paint(carvings.ashlars),
    "paver": Paint(partial(carvings.paver, "8c9092")),
    "paver_warm": Paint(partial(carvings.paver, "a09888")),
    "paver_dark": Paint(partial(carvings.paver, "606478")),
    "wainscot": Paint(carvings.wainscot, 0.7),
    "coffer": Paint(carvings.coffer),
    "limewash": Paint(lambda: mottled("d8c8a4", 0.02)),
    "limewash_teal": Paint(lambda: mottled("588480", 0.03)),
    "void": Paint(lambda: fill(64, "000000"), 1.0),
    "hammered": Paint(lambda: mottled("b88430", 0.05), 0.38, 0.3),
    "scrap": Paint(carvings.scrap),
    "toad_skin": Paint(carvings.toad_skin, 0.55),
    "toad_limb": Paint(lambda: mottled("787c38", 0.09), 0.55),
    "toad_belly": Paint(lambda: mottled("e8dcac", 0.025), 0.5),
    "toad_eye": Paint(carvings.toad_eye, 0.2),
    "starry_cloth": Paint(carvings.starry_cloth),
    "beard": Paint(lambda: streaked("e8e4dc", 20, 2, 0.06)),
    "leaf": Paint(lambda: gradient("3f8a34", "8cc850"), 0.6),
    "rust": Paint(lambda: gradient("d0501c", "f89030"), 0.6),
    "blossom": Paint(lambda: mottled("f078a8", 0.02)),
    "crimson": Paint(lambda: cloth("c02434", 64)),
    "pond": Paint(lambda: mottled("2c7c94", 0.05), 0.15),
    "board": Paint(lambda: mottled("243830", 0.08)),
    "rime": glow(lambda: gradient("d8f0ff", "5890c8")),
    "aurora": substance(lambda: fill(64, "58e0b0"), 1.0),
    "small_pane": glow(lambda: halve(pictures.pane())),
    "skylight": glow(carvings.skylight),
    "rune_band": glow(carvings.rune_band),
    "sample_paper": substance(substances.paper, 0.9),
    "sample_wood": substance(substances.wood, 0.7),
    "sample_ice": substance(substances.ice, 0.2),
    "sample_stone": substance(substances.stone, 0.95),
    "sample_metal": substance(substances.metal, 0.35, 0.3),
    "sample_glass": substance(substances.glass, 0.12),
    "sample_cloth": substance(substances.tartan, 1.0),
    "amber": glow(lambda: gradient("ffa030", "fff2b8")),
    "amethyst": glow(lambda: gradient("6c34b8", "d4a4ff")),
    "sky": glow(night.sky),
    "moon": glow(night.moon),
    "starlight": glow(night.starlight),
    "lake": glow(night.lake),
    "day_sky": glow(partial(daytime.sky, "6c94bc", "b4c8d4", "6498cc", "3464b0")),
    "dusk_sky": glow(partial(daytime.sky, "6c4878", "f0a058", "b8647c", "38407c")),
    "day_cloud": glow(lambda: gradient("94a8c4", "e8e8e8", 0.2, 0.7)),
    "dusk_cloud": glow(lambda: gradient("845888", "f0ac84", 0.2, 0.8)),
    "sunlight": glow(lambda: fill(64, "fff4d0")),
    "grass": Paint(partial(daytime.leafy, "4c8434", "68a040", 7), 1.0),
    "foliage": Paint(partial(daytime.leafy, "28602c", "58983c", 14), 1.0),
    "petals": Paint(partial(daytime.leafy, "d86c98", "f8bcd0", 14), 1.0),
    "crag": Paint(lambda: streaked("846850", 14, 9, 0.14), 1.0),
    "far_wall": glow(lambda: mottled("5c5878", 0.05)),
    "far_roof": glow(lambda: gradient("34243c", "604058")),
    "far_wood": glow(lambda: gradient("101c2c", "28485c")),
    "hills": glow(night.hills),
    "coals": glow(textures.coals),
    "pane": glow(pictures.pane),
    "swirl": glow(pictures.swirl),
    "crystal": glow(lambda: gradient("48b4f0", "c4f4ff")),
    "brew": glow(lambda: mottled("62c850", 0.1)),
    "elixir": glow(lambda: gradient("8c1840", "f05878")),
    "tonic": glow(lambda: gradient("146c70", "50dcb4")),
    **{
        name: Paint(partial(pictures.spine, code), 0.65)
        for name, code in zip(BOOKS, BOOK_COLOURS)
    },
}
