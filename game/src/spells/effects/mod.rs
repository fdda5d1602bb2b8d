//! Effects decide what a hit does. Each is a prefab under `data/spells/effects` with one of these scripts.

mod composite;
mod conjure;
mod dose;
mod duplicate;
mod elemental;
mod fireball;
mod gateway;
mod glue;
mod lasting;
mod launch;
mod mend;
mod pin;
mod relocate;
mod rewind;
mod thrust;
mod transmute;
mod upend;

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
    PartScript::effect::<conjure::Conjure>("Effect: Conjure"),
    PartScript::effect::<Duplicate>("Effect: Duplicate"),
    PartScript::effect::<Elemental>("Effect: Elemental"),
    PartScript::effect::<Fireball>("Effect: Fireball"),
    PartScript::effect::<glue::Glue>("Effect: Glue"),
    PartScript::effect::<Lasting>("Effect: Lasting"),
    PartScript::effect::<Launch>("Effect: Launch"),
    PartScript::effect::<Mend>("Effect: Mend"),
    PartScript::effect::<pin::Pin>("Effect: Pin"),
    PartScript::effect::<gateway::Gateway>("Effect: Portal"),
    PartScript::effect::<Relocate>("Effect: Relocate"),
    PartScript::effect::<Rewind>("Effect: Rewind"),
    PartScript::effect::<thrust::Thrust>("Effect: Thrust"),
    PartScript::effect::<transmute::Transmute>("Effect: Transmute"),
    PartScript::effect::<upend::Upend>("Effect: Upend"),
];
