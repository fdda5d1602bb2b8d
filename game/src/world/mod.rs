//! What all gameplay stands on, by subject. Each module here depends only on those that docs/code.md lists above it.

mod clock;
mod context;
mod faults;
mod input;
pub mod laws;
pub mod motion;
mod news;
mod physics;
mod player;
mod scripts;
mod senses;
mod state;
mod things;
mod work;

#[cfg(not(test))]
pub use crate::compat::world::*;
pub use clock::Clock;
pub use context::World;
pub(crate) use context::FIND_SESSION;
pub use faults::Faults;
pub use input::{Input, InputEvent, PlaySettings};
pub use laws::{copies::MOST_PROPS, harm::Harm};
pub use motion::{MOST_JOINTS, REWIND_SPEED, SIZES, TOP_SPEED};
pub use news::News;
pub use physics::{Physics, Touch};
pub(crate) use physics::{Portal, Ward};
pub(crate) use player::Stride;
pub use player::{Fixture, Gaze, Player};
pub use scripts::{Bounds, Flicker, Storey};
pub(crate) use senses::line_up_buses;
pub use senses::{route_sounds, Look, LookId, LookPool, Sights, Sounds};
pub use spellcraft::{
    action::Action,
    tower::{JournalEntry, Mode, TowerState},
};
pub use state::{give_new_id, unshare_ids, Arrival, LevelState, Session};
pub(crate) use state::{
    id_within, Allowance, Destination, GlassLink, Keys, Place, Roster, Screening, Showing, Terms, Victory,
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use things::OwnMaterial;
pub use things::{
    Aftermath, Agent, Bond, Cast, Health, Influence, Material, Matter, Mechanics, Nature, OutOfHealth, Reaction,
    Reactions, Source, State, Status, Statuses, Substance, Tether, Then, Thing, Things, When,
};
pub(crate) use things::{Matters, Rig};
pub use work::{Tally, WorkCounter};
