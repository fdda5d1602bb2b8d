//! What happens to things: harm, the elements, lasting effects, machines, portals, breaking and copying.

pub mod auras;
pub mod copies;
pub mod endings;
mod forces;
pub mod harm;
mod helms;
pub(crate) mod hinges;
pub(crate) mod keeping;
pub(crate) mod leashes;
pub mod load;
pub(crate) mod lures;
pub(crate) mod machines;
pub(crate) mod marks;
pub(crate) mod passage;
pub(crate) mod placement;
pub(crate) mod portal_views;
pub(crate) mod portals;
pub mod reactions;
pub(crate) mod restraint;
pub(crate) mod seams;
pub(crate) mod springs;
pub(crate) mod transmuting;
mod turns;
pub(crate) mod upkeep;
pub(crate) mod walls;
