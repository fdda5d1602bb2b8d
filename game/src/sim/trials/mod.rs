//! Trials: the scripts that make a level a trial or a riddle, and recording and playing back an attempt.

mod challenge;
mod daily;
mod playback;
mod recording;
mod riddle;
mod script;
mod spectator;

pub(crate) use challenge::{begin_check, end_check, replay_of};
pub use daily::{DailyRiddle, Deed};
pub(crate) use playback::{feed, hurry, stop_watching, watch};
pub use playback::{read_replay, set_input};
pub use recording::last_replay;
pub(crate) use recording::{note_keys, note_outcome};
pub(crate) use riddle::warmth_on;
pub use riddle::Riddle;
pub use script::{replay_file, Trial};
