"""Every model, by the stem of its file."""

from collections.abc import Callable

from . import furniture, gallery, magic, props, room
from .shapes import Model

FIXED = [
    room.room,
    gallery.gallery,
    furniture.fireplace,
    furniture.lectern,
    furniture.bookshelf,
    furniture.table,
    furniture.wall_shelf,
    furniture.rug,
    furniture.banner,
    furniture.chandelier,
    furniture.sconce,
    furniture.candelabra,
    furniture.bed,
    magic.wand,
]
KILOGRAMS: dict[Callable[[Model], None], float] = {
    props.crate: 8,
    props.barrel: 18,
    props.stool: 3,
    props.chair: 6,
    props.bucket: 2,
    props.cauldron: 35,
    props.potion_round: 0.5,
    props.potion_tall: 0.5,
    props.jug: 1.2,
    props.goblet: 0.4,
    props.candlestick: 0.7,
    props.tome: 1,
    props.scroll: 0.2,
    props.skull: 0.8,
    props.globe: 3,
    props.hourglass: 0.9,
    props.pumpkin: 3,
    props.cheese: 2,
    props.anvil: 80,
    props.dummy: 20,
    magic.spellbook: 2,
}
BUILDERS = {builder.__name__: builder for builder in [*FIXED, *KILOGRAMS]}


def make(name: str) -> Model:
    model, builder = Model(name), BUILDERS[name]
    builder(model)
    if builder in KILOGRAMS:
        model.facts["mass"] = KILOGRAMS[builder]
    return model
