//! The application: which screen shows, where input goes, and what is saved. It stands above the screens, and answers their requests.

mod click_guard;
mod clips;
mod deeds;
mod fingers;
mod flow;
mod input;
mod level_list;
mod packs;
#[cfg(target_arch = "wasm32")]
mod page;
mod requests;
mod router;
mod settings;
mod sharing;
mod state;
mod stored_settings;
mod tick;
mod touch;
mod tower_list;
mod towers;
mod trials;
mod typing;

pub use state::Application;
