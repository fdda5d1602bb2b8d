//! What a pack says of itself, and how one is told from another.

mod identity;
mod manifest;

pub use identity::{Identity, KnownPacks, PackPlacement};
pub use manifest::*;
