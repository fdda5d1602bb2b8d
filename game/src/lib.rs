//! Marginalia, as a Fyrox plugin. Dependencies point one way, in the order of docs/code.md.

pub mod app;
pub mod books;
pub mod canvas;
#[cfg(not(target_arch = "wasm32"))]
pub mod check;
mod clips;
#[cfg(not(test))]
mod compat;
pub mod engine;
mod frames;
pub mod gameplay;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod launch;
pub mod levels;
pub mod moments;
mod observing;
mod plugin;
pub mod puzzles;
mod registry;
pub mod report;
pub mod saves;
pub mod screens;
pub mod spells;
mod toad;
pub mod trials;
mod widgets;
mod window;
pub mod wizard;
pub mod world;

pub use engine::find_data;
pub use launch::executor;
pub use observing::describe;
pub use plugin::{Game, Observer, TOWER};
pub use window::{Control, Quality, WindowRequest};
