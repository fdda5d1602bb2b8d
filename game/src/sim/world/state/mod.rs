//! All of the simulation that is not in the scene, by how long it lasts.

mod glass;
mod keys;
mod level;
mod load;
mod magic;
mod mode;
mod node_ids;
mod place;
mod puzzles;
mod session;
mod sitting;
mod transition;
mod trial;
mod tuning;

pub(crate) use glass::{PreviewLink, PreviewSubject};
pub(crate) use keys::Keys;
pub use keys::{give_new_id, unshare_ids};
pub(crate) use level::LevelState;
pub(super) use load::{ContactShare, Parked};
pub(crate) use magic::Limits;
pub(crate) use mode::Playback;
pub(in crate::sim) use mode::{Claim, PlayMode};
pub(crate) use node_ids::NodeIds;
pub(crate) use place::{id_within, Place};
pub(crate) use puzzles::{Fixture, PlacedSeal};
pub use session::{Labels, Session};
pub(in crate::sim) use sitting::LayoutClock;
pub use sitting::{ExaminationState, Grade, LayoutResult, Sitting, SittingPace, LAYOUTS};
pub use transition::{Arrival, SeedChoice};
pub(in crate::sim) use transition::{Destination, Phase, Transition};
pub(crate) use trial::{RiddleTerms, TrialTerms, Victory};
