//! The simulation. Its state is private: [`commands`] go in, events come out, and the rest can only be read.

pub mod books;
pub mod building;
pub mod commands;
mod frames;
pub mod gameplay;
pub mod puzzles;
pub mod report;
pub mod snapshots;
pub mod spells;
pub(crate) mod toad;
pub mod trials;
pub mod wizard;
pub mod world;
