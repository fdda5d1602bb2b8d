//! Bodies that spells act on: what a designer says of them, and their live state.

mod boxes;
mod build;
mod health;
mod history;
mod index;
mod influence;
mod matter;
mod mechanics;
mod middles;
mod nature;
mod own_material;
mod reaction;
mod rigging;
mod source;
mod status;
mod substance;
mod thing;
mod view;

pub(super) use boxes::{Boxes, Corners};
pub(crate) use build::plain_extents;
pub(super) use build::{upright_extents, Build};
pub use health::{Health, OutOfHealth};
pub(super) use index::Index;
pub use influence::{Influence, State, Tether};
pub use matter::Matter;
pub(crate) use matter::Matters;
pub use mechanics::Mechanics;
pub use nature::Nature;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use own_material::OwnMaterial;
pub use reaction::{Agent, Reaction, Reactions, Then, When};
pub(crate) use rigging::{Joint, JointKind, LooseSpring, Lure, Rig};
pub use source::{Aftermath, Cast, Source};
pub use status::{Bond, Status, Statuses};
pub use substance::{Material, Substance};
pub(super) use thing::WALL_RAYS;
pub(super) use thing::{Leash, Placement, Remains};
pub use thing::{Thing, ThingMap};
pub(crate) use view::Things;
