//! The settings as a list, with their ranges.

use super::Settings;
use crate::window::Quality;
use spellcraft::language::named;
use spellcraft::tr;
use std::ops::RangeInclusive;
use strum::VariantArray;

const VIEWS: RangeInclusive<f32> = 50.0..=110.0;
/// Where the field of view starts from when it is first turned, in degrees.
const USUAL_VIEW: f32 = 70.0;

pub enum Knob<'a> {
    /// Shown as a percentage, and turned in tenths.
    Share(&'a mut f32, RangeInclusive<f32>),
    Switch(&'a mut bool),
    /// With none, the level's own serves.
    View(&'a mut Option<f32>),
    Quality(&'a mut Quality),
}

impl Knob<'_> {
    pub fn reading(&self) -> String {
        match self {
            Self::Share(share, _) => format!("{:.0}%", **share * 100.0),
            Self::Switch(is_on) => if **is_on { tr!("saves-on") } else { tr!("saves-off") }.into(),
            Self::View(degrees) => degrees.map_or(tr!("saves-usual").into(), |degrees| format!("{degrees:.0}°")),
            Self::Quality(quality) => named("quality", &format!("{quality:?}")).into(),
        }
    }

    /// `step` is 1 or -1.
    pub fn turn(self, step: i8) {
        match self {
            Self::Share(share, range) => {
                *share = (((*share * 10.0).round() + f32::from(step)) / 10.0).clamp(*range.start(), *range.end())
            }
            Self::Switch(is_on) => *is_on = !*is_on,
            Self::View(degrees) => {
                *degrees =
                    Some((degrees.unwrap_or(USUAL_VIEW) + 5.0 * f32::from(step)).clamp(*VIEWS.start(), *VIEWS.end()))
            }
            Self::Quality(quality) => {
                *quality =
                    *Quality::VARIANTS.get((*quality as usize).saturating_add_signed(step.into())).unwrap_or(quality)
            }
        }
    }

    pub(super) fn check(&self, name: &str) -> Result<(), String> {
        let (value, range) = match self {
            Self::Share(share, range) => (**share, range),
            Self::View(Some(degrees)) => (*degrees, &VIEWS),
            _ => return Ok(()),
        };
        range
            .contains(&value)
            .then_some(())
            .ok_or_else(|| tr!("saves-out-of-range", name, value, least = range.start(), most = range.end()))
    }
}

impl Settings {
    pub fn knobs(&mut self) -> Vec<(&'static str, Knob<'_>)> {
        use Knob::*;
        let play = &mut self.play;
        let mut knobs = vec![
            (tr!("saves-sensitivity"), Share(&mut play.sensitivity, 0.1..=4.0)),
            (tr!("saves-invert-up-down"), Switch(&mut play.invert)),
            (tr!("saves-field-view"), View(&mut play.field_of_view)),
            (tr!("saves-quality"), Quality(&mut self.quality)),
        ];
        if cfg!(target_arch = "wasm32") {
            knobs.push((tr!("saves-lower-when-slow"), Switch(&mut self.adapts_quality)));
        }
        knobs.push((tr!("saves-fullscreen"), Switch(&mut self.fullscreen)));
        if cfg!(any(windows, target_os = "linux")) {
            knobs.push((tr!("saves-vsync"), Switch(&mut self.vsync)));
        }
        knobs.extend([
            (tr!("saves-interface-scale"), Share(&mut self.interface_scale, 0.5..=1.0)),
            (tr!("saves-master-volume"), Share(&mut play.master_volume, 0.0..=1.0)),
            (tr!("saves-effects-volume"), Share(&mut play.effects_volume, 0.0..=1.0)),
            (tr!("saves-music-volume"), Share(&mut play.music_volume, 0.0..=1.0)),
            (tr!("saves-reduced-motion"), Switch(&mut play.reduced_motion)),
            (tr!("saves-reduced-flashes"), Switch(&mut play.reduced_flashes)),
            (tr!("saves-game-speed"), Share(&mut play.game_speed, 0.3..=1.0)),
            (tr!("saves-toggle-run"), Switch(&mut play.toggle_run)),
            (tr!("saves-toggle-carry"), Switch(&mut play.toggle_carry)),
            (tr!("saves-toggle-held-spells"), Switch(&mut play.toggle_cast)),
            (tr!("saves-record-clips"), Switch(&mut self.records_clips)),
        ]);
        knobs
    }
}
