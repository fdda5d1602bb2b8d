//! The modifiers that are not built in. Each is a prefab under `data/spells/keywords` with one of these scripts.

mod ring;
mod sticky;
mod turn;
mod ward;

use super::part_script::PartScript;

pub(super) const SCRIPTS: &[PartScript] = &[
    PartScript::modifier::<ring::Ring>("Modifier: Ring"),
    PartScript::modifier::<sticky::Sticky>("Modifier: Sticky"),
    PartScript::modifier::<turn::Turn>("Modifier: Turn"),
    PartScript::modifier::<ward::Warding>("Modifier: Ward"),
];
