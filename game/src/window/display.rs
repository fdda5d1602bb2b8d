use super::{pacer::Pacer, Quality};
use crate::platform;
use crate::prelude::*;
use fyrox::core::instant::Instant;
use fyrox::dpi::{PhysicalPosition, PhysicalSize};
use fyrox::engine::InitializedGraphicsContext;
use fyrox::window::{Fullscreen, Window};

/// Keeps the window and the renderer as the settings say.
#[derive(Default)]
pub struct Display {
    quality: Option<Quality>,
    vsync: Option<bool>,
    /// What was last asked for, and what the window last was.
    fullscreen: (bool, bool),
    pacer: Option<Pacer>,
    last_frame: Option<Instant>,
    /// The share of the screen's pixels that are drawn each way, if it has ever been set. Only a web page can.
    scale: Option<f32>,
}

/// The size for a window that is too large for its screen, with room left for a title bar and a task bar.
fn fitted(window: Vec2, screen: Vec2) -> Option<Vec2> {
    const MOST_OF_THE_SCREEN: f32 = 0.88;
    let share = (screen * MOST_OF_THE_SCREEN).component_div(&window).min();
    // Even sides: with a row of pixels exactly on the horizon, Mesa's software renderer can hang.
    (share > 0.0 && share < 1.0).then(|| (window * share / 2.0).map(f32::round) * 2.0)
}

impl Display {
    /// For a window that has just opened. On the web, the page sizes it.
    pub fn of_new(window: &Window) -> Self {
        let sides = |size: PhysicalSize<u32>| Vec2::new(size.width as f32, size.height as f32);
        if let Some(screen) = window.current_monitor().filter(|_| cfg!(not(target_arch = "wasm32"))) {
            if let Some(size) = fitted(sides(window.inner_size()), sides(screen.size())) {
                _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
                let (corner, margin) = (screen.position(), (sides(screen.size()) - size) / 2.0);
                window.set_outer_position(PhysicalPosition::new(
                    corner.x as f32 + margin.x,
                    corner.y as f32 + margin.y / 3.0,
                ));
            }
        }
        Self::default()
    }

    /// The pixels of a frame in one of the display's units, which on the web are CSS pixels.
    pub(crate) fn density(&self, window: &Window) -> f32 {
        window.scale_factor() as f32 * self.scale.unwrap_or(1.0)
    }

    /// Call each tick. Sets the render scale, and returns the quality to draw with: the chosen one, unless it `adapts`.
    pub(crate) fn pace(&mut self, chosen: Quality, adapts: bool, window: &Window) -> Quality {
        self.pacer.take_if(|pacer| !adapts || pacer.chosen != chosen);
        let (size, before) = (window.inner_size(), self.scale.unwrap_or(1.0));
        if adapts && self.pacer.is_none() && self.last_frame.is_some() {
            self.pacer =
                Some(Pacer::new(chosen, size.width.min(size.height) as f32 / before, window.scale_factor() as f32));
        }
        let (quality, scale) = self.pacer.as_ref().map_or((chosen, 1.0), Pacer::choice);
        if scale != before && cfg!(target_arch = "wasm32") {
            self.scale = Some(scale);
            #[cfg(target_arch = "wasm32")]
            platform::host::set_render_scale(scale);
        }
        quality
    }

    /// Call each frame, with whether it shows the level.
    pub(crate) fn note_frame(&mut self, counts: bool) {
        let before = std::mem::replace(&mut self.last_frame, counts.then(Instant::now));
        if let (Some(pacer), Some(before), true) = (&mut self.pacer, before, counts) {
            pacer.note_frame(before.elapsed().as_secs_f32());
        }
    }

    /// Call each tick. `fullscreen` is what is wanted, and is put right if the window has left it.
    pub fn apply(
        &mut self,
        quality: Quality,
        vsync: bool,
        fullscreen: &mut bool,
        graphics: &mut InitializedGraphicsContext,
    ) -> GameResult {
        if self.vsync.replace(vsync) != Some(vsync) {
            platform::set_vsync(vsync);
        }
        // The player can leave fullscreen behind the game's back, as Esc does in a browser.
        let is_full = graphics.window.fullscreen().is_some();
        if std::mem::replace(&mut self.fullscreen.1, is_full) != is_full {
            *fullscreen = is_full;
        }
        if std::mem::replace(&mut self.fullscreen.0, *fullscreen) != *fullscreen && *fullscreen != is_full {
            graphics.window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if self.quality.replace(quality) != Some(quality) {
            graphics.renderer.set_quality_settings(&quality.settings())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_keeps_its_shape_and_shrinks_only_for_a_small_screen() {
        let on = |screen: [f32; 2]| fitted(Vec2::new(1280.0, 720.0), screen.into());
        assert_eq!(on([1024.0, 768.0]), Some(Vec2::new(902.0, 506.0)));
        assert_eq!(on([1366.0, 768.0]), Some(Vec2::new(1202.0, 676.0)));
        assert_eq!([on([1920.0, 1080.0]), on([0.0, 0.0])], [None; 2]);
    }
}
