//! What the editor and `lab` do for a designer: importing models, giving them bodies, exporting packs, and turning scenes into blueprints and back.

pub mod blueprints;
pub mod bodies;
pub mod export;
pub mod files;
pub mod import;
pub mod lineage;
mod metadata;
mod model;
pub mod pictures;
pub mod playtest;
pub mod sizes;
