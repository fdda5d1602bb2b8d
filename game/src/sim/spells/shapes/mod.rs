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

pub use beam::Beam;
pub use cone::Cone;
pub use direct::{Direct, Recipient};
pub(crate) use missile::Missile;
pub use sheet::Sheet;
pub(crate) use wave::Wave;
pub use well::Well;

use super::{
    part_script::{word_scripts, Found, PartScript},
    prelude::*,
    Behaviour,
};

word_scripts!(PartCard, |shape| Found::Part(Behaviour::Shape(shape)), {
    "Shape: Beam" => Beam,
    "Shape: Chain" => chain::Chain,
    "Shape: Cone" => Cone,
    "Shape: Direct" => Direct,
    "Shape: Missile" => Missile,
    "Shape: Puddle" => puddle::Puddle,
    "Shape: Rune" => rune::Rune,
    "Shape: Sheet" => Sheet,
    "Shape: Wave" => Wave,
    "Shape: Well" => Well,
});
