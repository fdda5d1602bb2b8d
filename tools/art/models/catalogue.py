"""Every model, by the stem of its file."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from . import (
    armoury,
    battlements,
    creatures,
    decks,
    doors,
    fittings,
    furniture,
    garden,
    growths,
    hangings,
    household,
    instruments,
    magic,
    mechanisms,
    movers,
    outdoors,
    props,
    puzzles,
    rooms,
    samples,
    stairs,
    straight,
    timber,
    toys,
    trials,
    vessels,
    walls,
)
from .shapes import Model


@dataclass(frozen=True)
class Entry:
    build: Callable[[Model], None]
    title: str
    material: Literal["wood", "paper", "glass", "metal", "stone", "cloth"]
    # Only loose things have a mass.
    kilograms: float | None = None


MODELS = {
    "wall_plain": Entry(walls.wall_plain, "Wall", "stone"),
    "wall_window": Entry(walls.wall_window, "Window", "stone"),
    "wall_door": Entry(walls.wall_door, "Doorway", "stone"),
    "wall_alcove": Entry(walls.wall_alcove, "Alcove", "stone"),
    "wall_mouse_hole": Entry(walls.wall_mouse_hole, "Mouse hole", "stone"),
    "parapet": Entry(battlements.parapet, "Parapet", "stone"),
    "turret": Entry(battlements.turret, "Turret", "stone"),
    "deck": Entry(
        partial(decks.deck, paint="floorboards", well=False), "Floor", "wood"
    ),
    "deck_well": Entry(
        partial(decks.deck, paint="floorboards", well=True), "Floor", "wood"
    ),
    "deck_stone": Entry(
        partial(decks.deck, paint="flagstones", well=True), "Floor", "stone"
    ),
    "ceiling": Entry(decks.ceiling, "Ceiling", "wood"),
    "stair": Entry(stairs.stair, "Stair", "wood"),
    "well_rail": Entry(stairs.well_rail, "Railing", "wood"),
    "gallery": Entry(stairs.gallery, "Gallery", "wood"),
    "gallery_end": Entry(stairs.gallery_end, "Railing", "wood"),
    "great_door": Entry(doors.great_door, "The great door", "wood"),
    "portcullis": Entry(doors.portcullis, "Portcullis", "metal"),
    "balcony": Entry(doors.balcony, "Balcony", "stone"),
    "straight_wall": Entry(straight.wall, "Wall", "stone"),
    "straight_doorway": Entry(straight.doorway, "Doorway", "stone"),
    "straight_pillar": Entry(straight.pillar, "Pillar", "stone"),
    "straight_floor": Entry(straight.floor, "Floor", "stone"),
    "straight_stair": Entry(straight.stair, "Stair", "stone"),
    "plank_door": Entry(mechanisms.plank_door, "Door", "wood"),
    "plate": Entry(mechanisms.plate, "Pressure plate", "metal"),
    "lever": Entry(mechanisms.lever, "Lever", "metal"),
    "mirror": Entry(mechanisms.mirror, "Magic mirror", "glass"),
    "sky": Entry(outdoors.sky, "Night sky", "stone"),
    "landscape": Entry(outdoors.landscape, "Mountains", "stone"),
    "medallion": Entry(puzzles.medallion, "Seal", "metal"),
    "note": Entry(puzzles.note, "Note", "paper"),
    "bell_pull": Entry(puzzles.bell_pull, "Bell pull", "cloth"),
    "plinth": Entry(puzzles.plinth, "Plinth", "stone"),
    "cage": Entry(puzzles.cage, "Cage", "metal"),
    "hanging_ring": Entry(puzzles.hanging_ring, "Hanging ring", "metal"),
    "chalk_circle": Entry(
        partial(puzzles.chalk_circle, radius=1.1, points=7), "Chalk circle", "stone"
    ),
    "chalk_star": Entry(
        partial(puzzles.chalk_circle, radius=1.5, points=5), "Chalk star", "stone"
    ),
    "scales": Entry(puzzles.scales, "Scales", "metal"),
    "ledge": Entry(puzzles.ledge, "Ledge", "stone"),
    "bracket": Entry(puzzles.bracket, "Bracket", "stone"),
    "perch": Entry(puzzles.perch, "Perch", "stone"),
    "fireplace": Entry(furniture.fireplace, "Hearth", "stone"),
    "lectern": Entry(furniture.lectern, "Lectern", "wood"),
    "bookshelf": Entry(furniture.bookshelf, "Bookshelf", "wood"),
    "table": Entry(furniture.table, "Table", "wood"),
    "rug": Entry(furniture.rug, "Rug", "cloth"),
    "rug_blue": Entry(
        partial(furniture.rug, picture="rug_blue", radius=1.9), "Rug", "cloth"
    ),
    "star_chart": Entry(
        partial(furniture.rug, picture="star_chart"), "Star chart", "stone"
    ),
    "banner": Entry(furniture.banner, "Banner", "cloth"),
    "banner_blue": Entry(
        partial(furniture.banner, picture="banner_blue"), "Banner", "cloth"
    ),
    "banner_green": Entry(
        partial(furniture.banner, picture="banner_green"), "Banner", "cloth"
    ),
    "chandelier": Entry(furniture.chandelier, "Chandelier", "metal"),
    "sconce": Entry(furniture.sconce, "Sconce", "metal"),
    "candelabra": Entry(furniture.candelabra, "Candelabra", "metal"),
    "bed": Entry(furniture.bed, "Bed", "wood"),
    "rack": Entry(fittings.rack, "Shelves", "wood"),
    "still": Entry(fittings.still, "Still", "metal"),
    "lamp": Entry(fittings.lamp, "Lamp", "glass"),
    "moon_lamp": Entry(fittings.moon_lamp, "Moon lamp", "metal"),
    "great_telescope": Entry(fittings.great_telescope, "Great telescope", "metal"),
    "wand": Entry(magic.wand, "Wand", "wood"),
    "left_hand": Entry(magic.left_hand, "Left hand", "cloth"),
    "aurora": Entry(outdoors.aurora, "Aurora", "glass"),
    "vista": Entry(outdoors.vista, "Valley", "stone"),
    "spellbook": Entry(magic.spellbook, "Spellbook", "paper", 2),
    "crate": Entry(props.crate, "Crate", "wood", 8),
    "barrel": Entry(props.barrel, "Barrel", "wood", 18),
    "stool": Entry(props.stool, "Stool", "wood", 3),
    "chair": Entry(props.chair, "Chair", "wood", 6),
    "bucket": Entry(props.bucket, "Bucket", "wood", 2),
    "cauldron": Entry(props.cauldron, "Cauldron", "metal", 35),
    "potion_round": Entry(props.potion_round, "Red potion", "glass", 0.5),
    "potion_tall": Entry(props.potion_tall, "Green potion", "glass", 0.5),
    "jug": Entry(props.jug, "Jug", "stone", 1.2),
    "goblet": Entry(props.goblet, "Goblet", "metal", 0.4),
    "candlestick": Entry(props.candlestick, "Candlestick", "metal", 0.7),
    "tome": Entry(props.tome, "Tome", "paper", 1),
    "tome_red": Entry(partial(props.tome, cover="red"), "Red tome", "paper", 1),
    "tome_green": Entry(partial(props.tome, cover="green"), "Green tome", "paper", 1),
    "scroll": Entry(props.scroll, "Scroll", "paper", 0.2),
    "skull": Entry(props.skull, "Skull", "stone", 0.8),
    "globe": Entry(props.globe, "Globe", "wood", 3),
    "hourglass": Entry(props.hourglass, "Hourglass", "glass", 0.9),
    "pumpkin": Entry(props.pumpkin, "Pumpkin", "wood", 3),
    "cheese": Entry(props.cheese, "Cheese", "cloth", 2),
    "anvil": Entry(props.anvil, "Anvil", "metal", 80),
    "dummy": Entry(props.dummy, "Practice dummy", "cloth", 20),
    "potion_square": Entry(vessels.potion_square, "Violet potion", "glass", 0.5),
    "potion_cone": Entry(vessels.potion_cone, "Amber potion", "glass", 0.5),
    "jar": Entry(vessels.jar, "Watchful jar", "glass", 1.2),
    "retort": Entry(vessels.retort, "Retort", "glass", 1),
    "mortar": Entry(vessels.mortar, "Mortar", "stone", 2),
    "inkwell": Entry(vessels.inkwell, "Inkwell", "glass", 0.3),
    "urn": Entry(vessels.urn, "Urn", "stone", 5),
    "urn_cracked": Entry(
        partial(vessels.urn, paint="cracked"), "Cracked urn", "stone", 5
    ),
    "fern": Entry(vessels.fern, "Fern", "wood", 4),
    "cushion": Entry(partial(household.cushion, paint="red"), "Cushion", "cloth", 0.6),
    "cushion_violet": Entry(
        partial(household.cushion, paint="violet"), "Cushion", "cloth", 0.6
    ),
    "sack": Entry(household.sack, "Sack", "cloth", 15),
    "broom": Entry(household.broom, "Broom", "wood", 1.2),
    "log": Entry(household.log, "Log", "wood", 3),
    "bench": Entry(household.bench, "Bench", "wood", 12),
    "chest": Entry(household.chest, "Chest", "wood", 25),
    "bust": Entry(household.bust, "Bust", "stone", 14),
    "candle_stand": Entry(household.candle_stand, "Candle stand", "metal", 12),
    "brazier": Entry(household.brazier, "Brazier", "metal", 30),
    "ice_block": Entry(household.ice_block, "Block of ice", "glass", 120),
    "telescope": Entry(instruments.telescope, "Telescope", "metal", 7),
    "orrery": Entry(instruments.orrery, "Orrery", "metal", 5),
    "crystal_ball": Entry(instruments.crystal_ball, "Crystal ball", "glass", 3),
    "bell": Entry(instruments.bell, "Bell", "metal", 9),
    "weight": Entry(instruments.weight, "Iron weight", "metal", 30),
    "target": Entry(armoury.target, "Target", "wood", 12),
    "cannonball": Entry(armoury.cannonball, "Cannonball", "metal", 20),
    "sword": Entry(armoury.sword, "Sword", "metal", 1.5),
    "wheel": Entry(timber.wheel, "Wheel", "wood", 5),
    "pallet": Entry(timber.pallet, "Pallet", "wood", 16),
    "plank": Entry(timber.plank, "Plank", "wood", 14),
    "shield": Entry(armoury.shield, "Shield", "wood", 4),
    "helmet": Entry(armoury.helmet, "Helmet", "metal", 2.5),
    "ball": Entry(toys.ball, "Ball", "cloth", 0.5),
    "skittle": Entry(toys.skittle, "Skittle", "wood", 0.8),
    "die": Entry(toys.die, "Giant die", "wood", 1.5),
    "domino": Entry(toys.domino, "Giant domino", "wood", 2),
    "duck": Entry(toys.duck, "Duck", "wood", 0.6),
    "hat": Entry(toys.hat, "Spare hat", "cloth", 0.4),
    "crown": Entry(toys.crown, "Crown", "metal", 1.5),
    "sample_paper": Entry(samples.sample, "Paper", "paper"),
    "sample_wood": Entry(samples.sample, "Wood", "wood"),
    "sample_ice": Entry(samples.sample, "Ice", "glass"),
    "sample_stone": Entry(samples.sample, "Stone", "stone"),
    "sample_metal": Entry(samples.sample, "Metal", "metal"),
    "sample_glass": Entry(samples.sample, "Glass", "glass"),
    "sample_cloth": Entry(samples.sample, "Cloth", "cloth"),
    "slab": Entry(trials.slab, "Stepping stone", "stone"),
    "dais": Entry(trials.dais, "Dais", "stone"),
    "screen": Entry(trials.screen, "Screen", "metal"),
    "gong": Entry(trials.gong, "Gong", "metal"),
    "gong_stand": Entry(trials.gong_stand, "Gong stand", "wood"),
    "shutter": Entry(trials.shutter, "Shutter", "wood"),
    "block": Entry(trials.block, "Pier", "stone"),
    "scrap": Entry(trials.scrap, "Scrap", "paper"),
    "gargoyle": Entry(creatures.gargoyle, "Gargoyle", "stone"),
    "toad": Entry(creatures.toad, "Toad", "cloth", 1.5),
    "wizard_figure": Entry(creatures.wizard_figure, "Wizard", "cloth"),
    "dressing_ivy": Entry(growths.ivy, "Ivy", "wood"),
    "dressing_autumn": Entry(growths.autumn, "Autumn", "wood"),
    "dressing_frost": Entry(growths.frost, "Frost", "glass"),
    "dressing_mushrooms": Entry(growths.mushrooms, "Mushrooms", "wood"),
    "dressing_crystals": Entry(growths.crystals, "Crystals", "glass"),
    "dressing_reeds": Entry(growths.reeds, "Reeds", "wood"),
    "dressing_cobwebs": Entry(growths.cobwebs, "Cobwebs", "cloth"),
    "dressing_bunting": Entry(hangings.bunting, "Bunting", "cloth"),
    "dressing_lanterns": Entry(hangings.lanterns, "Lanterns", "paper"),
    "dressing_heavens": Entry(hangings.heavens, "Heavens", "cloth"),
    "dressing_sunburst": Entry(hangings.sunburst, "Sunburst", "metal"),
    "dressing_drapes": Entry(hangings.drapes, "Drapes", "cloth"),
    "dressing_cogs": Entry(hangings.cogs, "Cogs", "metal"),
    "dressing_pipes": Entry(hangings.pipes, "Pipes", "metal"),
    "dressing_blackboard": Entry(hangings.blackboard, "Blackboard", "wood"),
    "dressing_portraits": Entry(hangings.portraits, "Portraits", "wood"),
    "moving_platform": Entry(movers.platform, "Platform", "wood"),
    "moving_lift": Entry(movers.lift, "Lift", "wood"),
    "moving_wheel": Entry(movers.wheel, "Wheel", "wood"),
    "moving_conveyor": Entry(movers.conveyor, "Conveyor", "wood"),
    "moving_fan": Entry(movers.fan, "Fan", "metal"),
    "moving_trestle": Entry(movers.trestle, "Trestle", "wood"),
    "moving_seesaw": Entry(movers.seesaw, "Seesaw", "wood", 30),
    "moving_lamp_post": Entry(movers.lamp_post, "Lamp post", "metal"),
    "moving_lamp": Entry(movers.lamp, "Hanging lamp", "metal", 5),
    "garden_checkpoint": Entry(movers.checkpoint, "Checkpoint", "stone"),
    "garden_window": Entry(movers.window, "Window", "glass"),
    "garden_sign": Entry(movers.sign, "Sign", "wood"),
    "garden_lawn": Entry(garden.lawn, "Lawn", "stone"),
    "garden_tree": Entry(partial(garden.tree, crown="foliage"), "Tree", "wood"),
    "garden_cherry": Entry(partial(garden.tree, crown="petals"), "Cherry tree", "wood"),
    "garden_hedge": Entry(garden.hedge, "Hedge", "wood"),
    "garden_day": Entry(
        partial(garden.sky, hour="day", sun_height=50), "Day sky", "stone"
    ),
    "garden_dusk": Entry(
        partial(garden.sky, hour="dusk", sun_height=16), "Dusk sky", "stone"
    ),
    "room_closet": Entry(rooms.closet, "Closet", "stone"),
    "room_hall": Entry(rooms.hall, "Hall", "stone"),
    "room_gallery": Entry(rooms.gallery, "Long gallery", "stone"),
    "room_round": Entry(rooms.rotunda, "Round room", "stone"),
    "room_chasm": Entry(rooms.chasm, "Chasm", "stone"),
    "room_shaft": Entry(rooms.shaft, "Shaft", "stone"),
}


def make(name: str) -> Model:
    model, entry = Model(name), MODELS[name]
    entry.build(model)
    model.facts.update(title=entry.title, material=entry.material)
    if entry.kilograms is not None:
        model.facts["mass"] = entry.kilograms
    return model
