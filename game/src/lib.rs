//! Marginalia, as a Fyrox plugin. Dependencies point one way, in the order of docs/code.md.

pub mod app;
pub mod assets;
pub mod canvas;
#[cfg(not(target_arch = "wasm32"))]
pub mod check;
mod clips;
pub mod gui;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod launch;
pub mod levels;
pub mod nodes;
mod observing;
pub mod platform;
mod plugin;
pub mod prelude;
mod registry;
pub mod render;
pub mod saves;
pub mod screens;
pub mod sim;
mod widgets;
mod window;

pub use launch::executor;
pub use observing::describe;
pub use platform::find_data;
pub use plugin::{Game, Observer, TOWER};
pub use window::{Control, Quality, WindowRequest};
