//! The application: which screen shows, where input goes, and what is saved. It stands above the screens, and answers their requests.

mod clips;
mod deeds;
mod flow;
mod input;
mod level_list;
mod packs;
mod requests;
mod router;
mod settings;
mod sharing;
mod state;
mod stored_settings;
mod tick;
mod tower_list;
mod towers;
mod trials;

pub use state::Application;
