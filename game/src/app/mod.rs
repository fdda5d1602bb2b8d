//! The application: which screen shows, where input goes, and what is saved. Each part owns its state, and [`Application`] joins them.

mod application;
mod build_input;
mod building;
mod built_levels;
mod challenges;
mod click_guard;
mod clips;
mod context;
mod fingers;
mod following;
mod input;
mod languages;
mod level_list;
mod messages;
mod packs;
#[cfg(target_arch = "wasm32")]
mod page;
mod parts;
mod receiving;
mod refresh;
mod requests;
mod settings;
mod sharing;
mod touch;
mod tower_list;
mod towers;
mod trials;

pub use application::Application;
pub(crate) use application::Opening;
pub use languages::Languages;
