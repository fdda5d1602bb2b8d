//! Sprites that lie on walls and floors: the marks that spells leave, and the shadows under things. They have no nodes.

use super::look::{Look, Moment};
use crate::prelude::*;
use crate::render::{GlowBatch, LooseSprite};
use fyrox::fxhash::FxHashMap;
use fyrox::material::MaterialResource;
use fyrox::scene::sprite::Sprite;
use std::collections::VecDeque;

/// A new mark takes the place of the oldest.
const MOST_MARKS: usize = 40;
/// Finding a mark's wall takes rays, so a swarm leaves only so many in a tick.
const MOST_IN_A_TICK: usize = 2;
/// A mark that is younger than this many seconds keeps others of its kind off its middle.
const FRESH_SECONDS: f32 = 2.0;

/// A prefab's sprites, as its designer drew them.
pub(in crate::sim::world) struct Decal {
    key: u64,
    look: Look,
    sprites: Vec<(MaterialResource, LooseSprite)>,
}

impl Decal {
    pub fn of(prefab: &ModelResource) -> Option<Self> {
        let model = prefab.data_ref();
        let graph = &model.as_loaded_ref()?.get_scene().graph;
        let look = graph.linear_iter().find_map(|node| node.try_get_script::<Look>()).cloned().unwrap_or_default();
        let sprites = graph.linear_iter().filter_map(|node| node.cast::<Sprite>());
        let sprites = sprites.map(|sprite| ((**sprite.material()).clone(), LooseSprite::of(sprite))).collect();
        Some(Self { key: prefab.key(), look, sprites })
    }

    /// The Z axis of `at` points out of the surface.
    pub fn draw(&self, batch: &mut GlowBatch, at: Pose, moment: Moment) {
        for (material, drawn) in &self.sprites {
            let (position, facing) = (at.translation.vector, Some(at.rotation));
            batch.add(material, LooseSprite { position, facing, ..self.look.animate(*drawn, moment) });
        }
    }

    /// Facing the eye.
    pub fn draw_bead(&self, batch: &mut GlowBatch, position: Vec3, radius: f32) {
        for (material, drawn) in &self.sprites {
            batch.add(material, LooseSprite { position, ..self.look.animate(*drawn, self.faded(0.0, radius)) });
        }
    }

    /// When it has faded by a share.
    pub fn faded(&self, share: f32, size: f32) -> Moment {
        Moment { age: f32::from(u8::MAX), since_release: share * *self.look.fade_seconds, size, ..Moment::default() }
    }
}

struct WallMark {
    decal: Decal,
    at: Pose,
    radius: f32,
    age: f32,
}

/// Where a thing's shadow is, how large, and how faint from 0 to 1.
type Shadow = (Pose, f32, f32);
/// A thing's middle and radius.
type Bulk = (Vec3, f32);

#[derive(Default)]
pub(crate) struct Decals {
    marks: VecDeque<WallMark>,
    tried: usize,
    /// Each thing's, with the thing as it was when that was found.
    pub(in crate::sim::world) shadows: FxHashMap<Handle<Node>, (Bulk, Option<Shadow>)>,
    /// By each joint of glue: its beads, in the space of its first end, and their radius.
    pub(in crate::sim::world) seams: FxHashMap<Handle<Node>, (Vec<Vec3>, f32)>,
}

impl Decals {
    /// How many marks there are.
    pub fn marks(&self) -> usize {
        self.marks.len()
    }

    /// Whether it is worth looking for a wall to mark. Asking counts as a try.
    pub(in crate::sim::world) fn has_room(&mut self, prefab: &ModelResource, point: Vec3) -> bool {
        let is_rival = |mark: &WallMark| {
            mark.decal.key == prefab.key()
                && mark.age < FRESH_SECONDS
                && (mark.at.translation.vector - point).norm() < mark.radius * 0.7
        };
        let has_room = self.tried < MOST_IN_A_TICK && !self.marks.iter().any(is_rival);
        self.tried += usize::from(has_room);
        has_room
    }

    pub(in crate::sim::world) fn mark(&mut self, prefab: &ModelResource, at: Pose, radius: f32) {
        self.marks.extend(Decal::of(prefab).map(|decal| WallMark { decal, at, radius, age: 0.0 }));
        self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
    }

    pub(super) fn age(&mut self, dt: f32) {
        self.tried = 0;
        self.marks.retain_mut(|mark| {
            mark.age += dt;
            mark.age < *mark.decal.look.fade_seconds
        });
    }

    pub(super) fn draw(&self, batch: &mut GlowBatch, shadow: Option<&ModelResource>) {
        for WallMark { decal, at, radius, age } in &self.marks {
            // It keeps nearly whole for the first half of its time.
            let share = (age / decal.look.fade_seconds.max(1e-3)).powi(3);
            decal.draw(batch, *at, Moment { age: *age, ..decal.faded(share, *radius) });
        }
        let Some(decal) = shadow.and_then(Decal::of) else { return };
        for &(at, radius, faintness) in self.shadows.values().filter_map(|(_, shadow)| shadow.as_ref()) {
            decal.draw(batch, at, decal.faded(faintness, radius));
        }
    }
}
