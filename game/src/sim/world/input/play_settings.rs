use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use spellcraft::action::Action;

/// What is drawn only on the better qualities. It changes nothing in the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub ripples: bool,
    pub portal_views: bool,
}

/// The settings that gameplay heeds. The defaults leave the designer's values as they are.
#[derive(Clone, Copy, Debug, PartialEq, SmartDefault, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlaySettings {
    /// Multiplies how fast the view turns.
    #[default(1.0)]
    pub sensitivity: f32,
    pub invert: bool,
    /// Vertical, in degrees.
    pub field_of_view: Option<f32>,
    #[default(1.0)]
    pub master_volume: f32,
    #[default(1.0)]
    pub effects_volume: f32,
    #[default(1.0)]
    pub music_volume: f32,
    pub reduced_motion: bool,
    pub reduced_flashes: bool,
    #[default(1.0)]
    pub game_speed: f32,
    pub toggle_run: bool,
    pub toggle_carry: bool,
    pub toggle_cast: bool,
}

impl PlaySettings {
    /// Whether one press starts an action and the next ends it.
    pub fn toggles(&self, action: Action) -> bool {
        match action {
            Action::Run => self.toggle_run,
            Action::Carry => self.toggle_carry,
            Action::Cast => self.toggle_cast,
            _ => false,
        }
    }
}
