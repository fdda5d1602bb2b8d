//! What all gameplay stands on, by subject. Each module here depends only on those that docs/code.md lists above it.

mod clock;
mod context;
mod events;
mod faults;
mod input;
pub mod laws;
pub mod motion;

mod physics;
mod player;
mod reading;
mod scripts;
mod senses;
mod staging;
mod state;
mod things;
mod watching;
mod work;

pub use clock::Clock;
pub use context::World;
pub(crate) use context::FIND_SESSION;
pub(crate) use events::TravelError;
pub use events::{EndingText, SimEvent};
pub(crate) use faults::Faults;
pub(crate) use input::PlaySettings;
pub use input::{Extras, Input, InputEvent};
pub use laws::{copies::MOST_PROPS, harm::Harm};
pub(crate) use motion::REWIND_SPEED;
pub use motion::{MOST_JOINTS, SIZES, TOP_SPEED};
pub use physics::{Physics, Touch};
pub(crate) use physics::{Portal, Ward};
pub(crate) use player::{Gaze, Player, Stride};
pub use player::{PlayerId, Players};
pub(crate) use scripts::{Bounds, Storey};
pub use scripts::{Daylight, Flicker};
pub use senses::Look;
pub(crate) use senses::{line_up_buses, route_sounds, LookId};
pub use spellcraft::{
    action::Action,
    tower::{JournalEntry, Mode, Tower},
};
pub use state::{
    give_new_id, unshare_ids, ExaminationState, Grade, LayoutResult, SeedChoice, Session, Sitting, SittingPace, LAYOUTS,
};
pub(crate) use state::{
    id_within, Arrival, Fixture, Keys, Labels, LevelState, Limits, NodeIds, Place, PlacedSeal, Playback, PreviewLink,
    PreviewSubject, RiddleTerms, TrialTerms, Victory,
};
pub(in crate::sim) use state::{Claim, Destination, LayoutClock, Phase, PlayMode, Transition};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use things::OwnMaterial;
pub(crate) use things::{
    plain_extents, Aftermath, Bond, Influence, JointKind, LooseSpring, Lure, Matters, Rig, Statuses, Tether,
};
pub use things::{
    Agent, Cast, Health, Material, Matter, Mechanics, Nature, OutOfHealth, Reaction, Reactions, Source, State, Status,
    Substance, Then, Thing, When,
};
pub use work::Tally;
pub(crate) use work::WorkCounter;
