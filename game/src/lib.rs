//! Marginalia, as a Fyrox plugin.
//!
//! Dependencies point one way: `spellcraft` and [`engine`], then [`world`], [`spells`], [`books`],
//! [`wizard`] and [`puzzles`], then [`gameplay`], and last the [`canvas`], the [`saves`], the [`screens`] and the window.

pub mod books;
pub mod canvas;
#[cfg(not(target_arch = "wasm32"))]
pub mod check;
pub mod engine;
mod frames;
pub mod gameplay;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod plugin;
pub mod puzzles;
mod registry;
pub mod report;
pub mod saves;
pub mod screens;
pub mod spells;
mod window;
pub mod wizard;
pub mod world;

pub use engine::find_data;
pub use plugin::{Game, Observer, TOWER};
pub use window::{executor, Control, Quality, WindowRequest};

use fyrox::{plugin::error::GameError, script::PluginsRefMut};

/// The one step against that order: the engine lets a script reach shared state only through a plugin.
fn session_of<'a>(plugins: &'a mut PluginsRefMut) -> Result<&'a mut world::Session, GameError> {
    let game = plugins.of_type_mut::<Game>().ok_or_else(|| GameError::str("the Game plugin is not loaded"))?;
    Ok(&mut game.gameplay.session)
}
