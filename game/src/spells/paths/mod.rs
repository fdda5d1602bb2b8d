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

use super::part_script::PartScript;

pub(super) const SCRIPTS: &[PartScript] = &[
    PartScript::path::<boomerang::Boomerang>("Path: Boomerang"),
    PartScript::path::<curve::Curve>("Path: Curve"),
    PartScript::path::<guided::Guided>("Path: Guided"),
    PartScript::path::<homing::Homing>("Path: Homing"),
    PartScript::path::<orbit::Orbit>("Path: Orbit"),
    PartScript::path::<still::Still>("Path: Still"),
    PartScript::path::<upwards::Upwards>("Path: Upwards"),
    PartScript::path::<zig_zag::ZigZag>("Path: Zig-zag"),
];
