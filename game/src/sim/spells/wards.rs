//! What the wards of other casts keep a spell from. Whatever asks about walls on a spell's behalf asks here too.

use crate::prelude::*;
use crate::sim::world::{Source, Touch, Ward, WorkCounter, World};
use std::sync::Arc;

/// The wards that stand against a spell: those of other casts, except any that it started inside.
#[derive(Clone, Copy)]
pub(super) struct Wards<'a> {
    source: &'a Source,
    start: Vec3,
    world: &'a World<'a>,
}

impl<'a> Wards<'a> {
    pub fn against(source: &'a Source, start: Vec3, world: &'a World) -> Self {
        Self { source, start, world }
    }

    /// The first along a line.
    pub fn along(self, from: Vec3, direction: Vec3, length: f32) -> Option<(Touch, &'a Ward)> {
        let level = &self.world.level;
        if level.magic.wards.is_empty() {
            return None;
        }
        let direction = direction.try_normalize(1e-9)?;
        level.work.add(WorkCounter::GLANCE * level.magic.wards.len() as u64);
        let foreign = level.magic.wards.iter().filter(|ward| !Arc::ptr_eq(&ward.cast, &self.source.cast));
        let met = foreign.filter_map(|ward| {
            let (distance, normal) = ward.met_along(from, direction, length).filter(|_| !ward.contains(self.start))?;
            let point = from + direction * distance;
            Some((Touch { thing: None, body: Handle::NONE, point, normal, distance }, ward))
        });
        met.min_by(|a, b| a.0.distance.total_cmp(&b.0.distance))
    }

    /// What a line meets first: a ward, or else the `solid` that a ray along it has found.
    pub fn or_solid(self, solid: Option<Touch>, from: Vec3, direction: Vec3, length: f32) -> Option<Touch> {
        let ward = self.along(from, direction, solid.map_or(length, |solid| solid.distance));
        ward.map(|(touch, _)| touch).or(solid)
    }

    /// Whether one stands between a point and a thing.
    pub fn shelter(self, thing: Handle<Node>, from: Vec3) -> bool {
        if self.world.level.magic.wards.is_empty() {
            return false;
        }
        let way = self.world.things().centre(thing) - from;
        self.along(from, way, way.norm()).is_some()
    }
}
