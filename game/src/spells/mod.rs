//! The runtime that casts a `Spell`, and the scripts of the shapes and effects that it is made of.

mod card;
mod catalogue;
pub mod effects;
mod fixed;
mod flight;
mod landing;
mod manager;
mod paths;
mod potion;
mod progress;
mod queue;
mod rules;
mod runtime;
pub mod shapes;
mod table;
mod trail;

pub use card::PartCard;
pub use catalogue::{Behaviour, Catalogue, Entry, PART_FOLDERS};
pub use fixed::{FixedSpell, SpellFile, SpellFileLoader};
pub use flight::{Boost, Flight, Hit, Origin};
pub use manager::SpellManager;
pub use potion::Potion;
pub use progress::Progress;
pub use rules::{ElementLook, Rules};
pub use runtime::Runtime;
pub use table::{Row, Table};
