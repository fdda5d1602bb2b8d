//! Paths steer a moving shape. Each is a prefab under `data/spells/keywords` with one of these scripts.

mod boomerang;
mod curve;
mod guided;
mod homing;
mod orbit;
mod steering;
mod still;
mod upwards;
mod zig_zag;

pub(super) use steering::{steer, SEARCHES_A_TICK};

use super::{
    keywords::KeywordScript,
    part_script::{word_scripts, Found, PartScript},
    prelude::*,
};

word_scripts!(KeywordCard, |path| Found::Keyword(KeywordScript::Path(path)), {
    "Path: Boomerang" => boomerang::Boomerang,
    "Path: Curve" => curve::Curve,
    "Path: Guided" => guided::Guided,
    "Path: Homing" => homing::Homing,
    "Path: Orbit" => orbit::Orbit,
    "Path: Still" => still::Still,
    "Path: Upwards" => upwards::Upwards,
    "Path: Zig-zag" => zig_zag::ZigZag,
});
