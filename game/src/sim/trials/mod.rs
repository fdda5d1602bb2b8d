//! Trials: the script that makes a level one, and recording and playing back an attempt.

mod playback;
mod recording;
mod script;
mod spectator;

pub(crate) use playback::{feed, hurry, stop_watching};
pub use playback::{read_replay, set_input};
pub use recording::last_replay;
pub(crate) use recording::{note_keys, note_outcome};
pub use script::{replay_file, Trial};
