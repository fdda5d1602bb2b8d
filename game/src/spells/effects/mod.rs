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

pub use composite::{Composite, Ingredient};
pub use dose::Dose;
pub use duplicate::Duplicate;
pub use elemental::Elemental;
pub use fireball::Fireball;
pub use lasting::{Condition, Lasting};
pub use launch::{Launch, Throw};
pub use mend::Mend;
pub use relocate::{Journey, Relocate};
pub use rewind::Rewind;

use super::{catalogue::PartScript, Catalogue, Hit, PartCard};
use crate::{engine::prelude::*, world::World};
use spellcraft::words::{Amounts, Dial};

pub(crate) const SCRIPTS: &[PartScript] = &[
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

pub trait Effect: Send {
    fn card(&self) -> &PartCard;

    /// The amounts that a spell may give it, if it takes any.
    fn amounts(&self) -> Option<Amounts>;

    /// The levels that make a difference to it.
    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power]
    }

    /// Whether it is made of other effects.
    fn is_composite(&self) -> bool {
        false
    }

    /// Whether what it names among the other parts exists.
    fn check(&self, _: &Catalogue) -> Result<(), String> {
        Ok(())
    }

    fn apply(&self, hit: &Hit, dose: &Dose, world: &mut World) -> GameResult;
}
