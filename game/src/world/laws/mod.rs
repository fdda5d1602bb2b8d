//! What happens to things: harm, the elements, lasting effects, breaking and copying.

pub mod auras;
pub mod copies;
pub mod endings;
mod forces;
pub mod harm;
pub(crate) mod keeping;
pub(crate) mod leashes;
pub mod reactions;
pub(crate) mod restraint;
pub(crate) mod upkeep;
