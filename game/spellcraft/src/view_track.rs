//! The view of each tick of a replay, written so that it compresses to about a byte.

use serde::{Deserialize, Serialize};

/// The mouse turns the view in steps, this many to a radian, so that a replay's numbers are short. One is a tenth of a pixel.
pub const VIEW_STEPS: f32 = 10_000.0;
/// In radians.
pub(crate) const LARGEST_ANGLE: f32 = 1e6;

/// A tick that leaves the view alone, and one that takes the next exact view.
const UNSET: char = '.';
const EXACT: char = '!';
/// The letter of no change. Those after it stand for -1, 1, -2, 2 and so on.
const ZERO: i64 = '0' as i64;

/// A yaw and a pitch.
type View = [f32; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ViewTrack {
    /// For each tick a sign, or a letter for each angle: by how many steps its speed changes. A hand changes that little.
    ticks: String,
    /// The views that are between steps, or too far from the last.
    exact: Vec<View>,
}

/// In steps, and in steps a tick.
#[derive(Clone, Copy, Default)]
struct Turning {
    at: [i64; 2],
    speed: [i64; 2],
}

impl Turning {
    fn resting_at(view: View) -> Self {
        Self {
            at: view.map(|angle| (angle.clamp(-LARGEST_ANGLE, LARGEST_ANGLE) * VIEW_STEPS).round() as i64),
            speed: [0; 2],
        }
    }

    fn after(self, change: [i64; 2]) -> Self {
        let speed = [0, 1].map(|axis| self.speed[axis] + change[axis]);
        Self { at: [0, 1].map(|axis| self.at[axis] + speed[axis]), speed }
    }

    fn view(self) -> View {
        self.at.map(|steps| steps as f32 / VIEW_STEPS)
    }
}

fn letter(change: i64) -> Option<char> {
    char::from_u32(u16::try_from(ZERO + ((change << 1) ^ (change >> 63))).ok()?.into())
}

fn change(letter: char) -> Option<i64> {
    let place = i64::from(u16::try_from(letter).ok()?) - ZERO;
    (place >= 0).then_some((place >> 1) ^ -(place & 1))
}

impl ViewTrack {
    pub fn of(views: &[Option<View>]) -> Self {
        let (mut track, mut turning) = (Self::default(), Turning::default());
        for &view in views {
            let Some(view) = view else {
                track.ticks.push(UNSET);
                turning.speed = [0; 2];
                continue;
            };
            let (wanted, coasting) = (Turning::resting_at(view), turning.after([0; 2]));
            let change = [0, 1].map(|axis| wanted.at[axis] - coasting.at[axis]);
            match change.map(letter) {
                [Some(yaw), Some(pitch)] if wanted.view().map(f32::to_bits) == view.map(f32::to_bits) => {
                    track.ticks.extend([yaw, pitch]);
                    turning = turning.after(change);
                }
                _ => {
                    track.ticks.push(EXACT);
                    track.exact.push(view);
                    turning = wanted;
                }
            }
        }
        track.ticks.truncate(track.ticks.trim_end_matches(UNSET).len());
        track
    }

    /// None if it is damaged.
    pub fn views(&self) -> Option<Vec<Option<View>>> {
        let (mut letters, mut exact) = (self.ticks.chars(), self.exact.iter());
        let (mut views, mut turning) = (Vec::new(), Turning::default());
        while let Some(first) = letters.next() {
            let view;
            (view, turning) = match first {
                UNSET => (None, Turning { speed: [0; 2], ..turning }),
                EXACT => exact.next().map(|&view| (Some(view), Turning::resting_at(view)))?,
                yaw => {
                    let next = turning.after([change(yaw)?, change(letters.next()?)?]);
                    (Some(next.view()), next)
                }
            };
            if view.iter().flatten().any(|angle| angle.abs() >= LARGEST_ANGLE) {
                return None;
            }
            views.push(view);
        }
        Some(views)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn any_views_come_back_bit_for_bit() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let mut view = || match random.gen_range(0..5) {
            0 => None,
            1 => Some([random.gen_range(-9e3..9e3), -0.0]),
            kind => Some([0; 2].map(|_| random.gen_range(-40_i32.pow(kind - 1)..99) as f32 / VIEW_STEPS)),
        };
        let views: Vec<_> = (0..5000).map(|_| view()).chain([Some([1.0, 0.5])]).collect();
        let text = serde_json::to_string(&ViewTrack::of(&views)).unwrap();
        let again = serde_json::from_str::<ViewTrack>(&text).unwrap().views().unwrap();
        assert_eq!(format!("{again:?}"), format!("{views:?}"));
    }

    #[test]
    fn a_damaged_track_gives_no_views() {
        for (ticks, exact) in [("0", vec![]), ("0.", vec![]), ("!", vec![]), (" 0", vec![]), ("!", vec![[1e9, 0.0]])] {
            assert_eq!(ViewTrack { ticks: ticks.into(), exact }.views(), None, "{ticks}");
        }
    }
}
