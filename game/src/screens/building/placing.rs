//! Where a held thing goes, for the point that the builder points at.

use crate::prelude::*;
use crate::sim::building::{rotation_of, Site};
use spellcraft::blueprint::PlacedThing;

/// A surface whose normal rises more than this is a floor.
const LEVEL: f32 = 0.7;
/// In metres, so that a loose thing starts clear of what it is on.
const CLEARANCE: f32 = 0.001;

pub(super) fn snap(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

/// To the millimetre, which keeps a link short. Adding 0 turns -0 into 0.
pub(super) fn tidy(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0 + 0.0
}

/// In degrees.
pub(super) fn heading(way: Vec3) -> f32 {
    libm::atan2f(way.x, way.z).to_degrees()
}

/// A thing that is being placed.
pub(super) struct Held {
    pub thing: PlacedThing,
    /// Among the blueprint's things. A new one's is just past them.
    pub place: usize,
    /// How far it has been raised, in metres.
    pub raise: f32,
    /// Whether the builder has turned it, so that no wall should.
    pub is_turned: bool,
    /// Whether another follows once it is placed.
    pub repeats: bool,
    /// The last ray that it was put along.
    pub sight: Option<(Vec3, Vec3)>,
}

impl Held {
    /// None if its prefab has not loaded, or the ray meets nothing.
    pub fn follow_sight(&mut self, site: &Site) -> Option<()> {
        let ((from, way), form, entry) = (self.sight?, site.form(self.place)?, self.thing.entry());
        let (_, point, normal) = site.hit(from, way, Some(self.place), false)?;
        let (is_floor, grid) = (normal.y > LEVEL, entry.grid.unwrap_or(*site.grid));
        if entry.hangs && normal.y.abs() < LEVEL && !self.is_turned {
            self.thing.turn = [0.0, tidy(snap(heading(normal), 0.5)), 0.0];
        }
        let turn = rotation_of(&self.thing);
        let mut at = if is_floor { point } else { point + normal * (form.reach(turn, -normal).max(0.0) + CLEARANCE) };
        for axis in (0..3).filter(|&axis| normal[axis].abs() < 0.01) {
            at[axis] = snap(at[axis], if axis == 1 { *site.grid } else { grid });
        }
        if is_floor || !entry.hangs {
            let below = site.hit(Vec3::new(at.x, point.y + normal.y * 0.05, at.z), -Vec3::y(), Some(self.place), false);
            let floor = below.filter(|_| !is_floor).map_or(point.y, |own| own.1.y);
            let seen = form.outline.corners().map(|corner| -(turn * corner).y).into_iter().fold(0.0, f32::max);
            // A rug or a wall is drawn a little into the floor.
            let fixed = if seen > 0.06 { seen } else { 0.0 };
            at.y = floor + entry.lift + if entry.is_loose { form.reach(turn, -Vec3::y()) + CLEARANCE } else { fixed };
        }
        self.thing.at = (at + Vec3::y() * self.raise).map(tidy).into();
        Some(())
    }
}
