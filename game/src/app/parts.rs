//! The parts of the application, and the little that lies between them.

use super::{
    building::Building, challenges::Challenges, clips::ClipMaker, input::InputRouter, packs::Packs,
    receiving::BuiltVisit, settings::StoredSettings, sharing::Links, towers::Towers, trials::Scores,
};
use crate::{levels::Level, saves::Settings, sim::world::EndingText};

#[derive(Default)]
pub(super) struct Parts {
    pub settings: Settings,
    pub links: Links,
    pub stored_settings: StoredSettings,
    pub input: InputRouter,
    pub towers: Towers,
    pub packs: Packs,
    pub scores: Scores,
    pub challenges: Challenges,
    pub building: Building,
    pub visit: BuiltVisit,
    pub clips: ClipMaker,
    pub shows_figures: bool,
    /// The ending that shows, if it is not the door's.
    pub epilogue: Option<EndingText>,
    pub has_left_by_door: bool,
    /// The level that ran in the last tick.
    pub level: Level,
}
