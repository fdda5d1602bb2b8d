//! The triggers that are not built in. Each is a prefab under `data/spells/keywords` with one of these scripts.

mod on_bounce;
mod on_command;
mod on_near;

use super::part_script::PartScript;

pub(super) const SCRIPTS: &[PartScript] = &[
    PartScript::trigger::<on_bounce::OnBounce>("Trigger: On Bounce"),
    PartScript::trigger::<on_command::OnCommand>("Trigger: On Command"),
    PartScript::trigger::<on_near::OnNear>("Trigger: On Near"),
];
