//! Trials: the scripts that make a level a trial, a riddle or an examination, and recording and playing back an attempt.

mod challenge;
mod daily;
mod examination;
mod layouts;
mod playback;
mod recording;
mod riddle;
mod script;
mod sitting;
mod spectator;

pub(crate) use challenge::{begin_check, begin_proof, end_check, replay_of};
pub use daily::{DailyRiddle, Deed};
pub use examination::{Examination, ExaminationLayout};
pub(crate) use layouts::lay_out;
pub(crate) use playback::{feed, hurry};
pub use playback::{read_replay, set_input};
pub use recording::last_replay;
pub(crate) use recording::{note_keys, note_outcome};
pub(crate) use riddle::warmth_on;
pub use riddle::Riddle;
pub use script::{par_on, replay_file, Trial};
pub(crate) use sitting::invigilate;
pub use sitting::is_stirring;
