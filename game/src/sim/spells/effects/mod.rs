//! Effects decide what a hit does. Each is a prefab under `data/spells/effects` with one of these scripts.

mod composite;
mod conjure;
mod context;
mod duplicate;
mod elemental;
mod fireball;
mod gateway;
mod glue;
mod helm;
mod hinge;
mod lasting;
mod launch;
mod luring;
mod mend;
mod pin;
mod relocate;
mod rewind;
mod spring;
mod thrust;
mod transmute;
mod upend;

pub use composite::{Composite, Ingredient};
pub(crate) use duplicate::Duplicate;
pub(crate) use elemental::Elemental;
pub(crate) use fireball::Fireball;
pub use lasting::{Condition, Lasting};
pub use launch::{Launch, Throw};
pub(crate) use mend::Mend;
pub use relocate::{Journey, Relocate};
pub(crate) use rewind::Rewind;

use super::{
    part_script::{word_scripts, Found, PartScript},
    prelude::*,
    Behaviour,
};

word_scripts!(PartCard, |effect| Found::Part(Behaviour::Effect(effect)), {
    "Effect: Composite" => Composite,
    "Effect: Conjure" => conjure::Conjure,
    "Effect: Duplicate" => Duplicate,
    "Effect: Elemental" => Elemental,
    "Effect: Fireball" => Fireball,
    "Effect: Glue" => glue::Glue,
    "Effect: Helm" => helm::Helm,
    "Effect: Hinge" => hinge::Hinge,
    "Effect: Lasting" => Lasting,
    "Effect: Launch" => Launch,
    "Effect: Lure" => luring::Luring,
    "Effect: Mend" => Mend,
    "Effect: Pin" => pin::Pin,
    "Effect: Portal" => gateway::Gateway,
    "Effect: Relocate" => Relocate,
    "Effect: Rewind" => Rewind,
    "Effect: Spring" => spring::Spring,
    "Effect: Thrust" => thrust::Thrust,
    "Effect: Transmute" => transmute::Transmute,
    "Effect: Upend" => upend::Upend,
});
