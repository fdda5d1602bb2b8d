//! Shapes decide what a stage hits. Each is a prefab under `data/spells/shapes` with one of these scripts.

mod beam;
mod chain;
mod cone;
mod direct;
mod missile;
mod placed;
mod puddle;
mod rune;
mod sheet;
mod wave;
mod well;

pub use super::shape::Shape;
pub use beam::Beam;
pub use cone::Cone;
pub use direct::{Direct, Recipient};
pub use missile::Missile;
pub use sheet::Sheet;
pub use wave::Wave;
pub use well::Well;

use super::part_script::PartScript;

pub(super) const SCRIPTS: &[PartScript] = &[
    PartScript::shape::<Beam>("Shape: Beam"),
    PartScript::shape::<chain::Chain>("Shape: Chain"),
    PartScript::shape::<Cone>("Shape: Cone"),
    PartScript::shape::<Direct>("Shape: Direct"),
    PartScript::shape::<Missile>("Shape: Missile"),
    PartScript::shape::<puddle::Puddle>("Shape: Puddle"),
    PartScript::shape::<rune::Rune>("Shape: Rune"),
    PartScript::shape::<Sheet>("Shape: Sheet"),
    PartScript::shape::<Wave>("Shape: Wave"),
    PartScript::shape::<Well>("Shape: Well"),
];
