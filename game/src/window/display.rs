use super::Quality;
use crate::{
    engine::{self, prelude::*},
    saves::Settings,
};
use fyrox::{engine::InitializedGraphicsContext, window::Fullscreen};

/// Keeps the window and the renderer as the settings say.
#[derive(Default)]
pub struct Display {
    quality: Option<Quality>,
    vsync: Option<bool>,
    /// What was last asked for, and what the window last was.
    fullscreen: (bool, bool),
}

impl Display {
    /// Call each tick.
    pub fn apply(&mut self, settings: &mut Settings, graphics: &mut InitializedGraphicsContext) -> GameResult {
        if self.vsync.replace(settings.vsync) != Some(settings.vsync) {
            engine::set_vsync(settings.vsync);
        }
        // The player can leave fullscreen behind the game's back, as Esc does in a browser.
        let is_full = graphics.window.fullscreen().is_some();
        if std::mem::replace(&mut self.fullscreen.1, is_full) != is_full {
            settings.fullscreen = is_full;
        }
        if std::mem::replace(&mut self.fullscreen.0, settings.fullscreen) != settings.fullscreen
            && settings.fullscreen != is_full
        {
            graphics.window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if self.quality.replace(settings.quality) != Some(settings.quality) {
            graphics.renderer.set_quality_settings(&settings.quality.settings())?;
        }
        Ok(())
    }
}
