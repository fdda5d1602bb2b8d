//! Effects decide what a hit does. Each is a prefab under `data/spells/effects` with one of these scripts.

mod composite;
mod dose;
mod duplicate;
mod elemental;
mod fireball;
mod lasting;
mod launch;
mod mend;
mod relocate;
mod rewind;

pub use super::catalogue::{Dose, Effect};
pub use composite::{Composite, Ingredient};
pub use duplicate::Duplicate;
pub use elemental::Elemental;
pub use fireball::Fireball;
pub use lasting::{Condition, Lasting};
pub use launch::{Launch, Throw};
pub use mend::Mend;
pub use relocate::{Journey, Relocate};
pub use rewind::Rewind;

use super::part_script::PartScript;

pub(super) const SCRIPTS: &[PartScript] = &[
    PartScript::effect::<Composite>("Effect: Composite"),
    PartScript::effect::<Duplicate>("Effect: Duplicate"),
    PartScript::effect::<Elemental>("Effect: Elemental"),
    PartScript::effect::<Fireball>("Effect: Fireball"),
    PartScript::effect::<Lasting>("Effect: Lasting"),
    PartScript::effect::<Launch>("Effect: Launch"),
    PartScript::effect::<Mend>("Effect: Mend"),
    PartScript::effect::<Relocate>("Effect: Relocate"),
    PartScript::effect::<Rewind>("Effect: Rewind"),
];
