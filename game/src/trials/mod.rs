//! Trials: the script that makes a level one, and recording and playing back an attempt.

mod playback;
mod recording;
mod script;
mod spectator;

pub(crate) use playback::{feed, hurry, stop_watching};
pub use playback::{is_replaying, prompt, read_replay, watch};
pub use recording::last_replay;
pub(crate) use recording::{note_keys, note_outcome};
pub use script::{replay_file, Trial};
