//! The modifiers that are not built in. Each is a prefab under `data/spells/keywords` with one of these scripts.

mod turn;

use super::part_script::PartScript;

pub(super) const SCRIPTS: &[PartScript] = &[PartScript::modifier::<turn::Turn>("Modifier: Turn")];
