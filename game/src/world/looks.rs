//! The pool of looks. An instance is made once and reused, so a busy spell creates no nodes.

use super::{
    look::{Instance, Moment},
    World,
};
use crate::engine::{self, prelude::*};
use fyrox::{core::pool::Pool, fxhash::FxHashMap, scene::graph::Graph};

/// Only this many looks, the nearest, show their light, and this many their mesh.
const NEAREST_LIGHTS: usize = 4;
const NEAREST_MESHES: usize = 40;
/// More flashes than this at once add nothing that the eye can follow.
const MOST_FLASHES: usize = 96;
/// How long a flash gives off particles.
const FLASH_SECONDS: f32 = 0.15;
/// In metres, so that a flash shows on a goblet.
const SMALLEST_FLASH: f32 = 0.25;

/// A flash of this radius or more, in metres, is large. No more than three are shown in a second.
const LARGE_FLASH: f32 = 1.0;
const LARGE_FLASH_TICKS: u64 = 20;

/// The key of a prefab, and its tint.
type Kind = (u64, Option<u32>);

pub struct Shown {
    kind: Kind,
    instance: Instance,
    position: Vec3,
    size: f32,
    age: f32,
    released_at: f32,
    is_flash: bool,
}

impl Shown {
    /// `rank` counts from the nearest of the costly looks.
    fn draw(&self, graph: &mut Graph, rank: usize, particles_run: bool, lights: usize) {
        let moment = Moment {
            age: self.age,
            since_release: self.age - self.released_at,
            size: self.size,
            is_near: rank < NEAREST_MESHES,
            is_lit: rank < lights,
            particles_run,
        };
        self.instance.draw(graph, moment);
    }
}

pub type LookId = Handle<Shown>;

#[derive(Default)]
pub struct Looks {
    shown: Pool<Shown>,
    spare: FxHashMap<Kind, Vec<Instance>>,
    flashes: usize,
    /// The tick before which a large flash is shown small.
    next_large_flash: u64,
}

impl Looks {
    /// Lets a look fade, after which it goes back to the pool.
    pub fn release(&mut self, id: LookId) {
        if let Ok(shown) = self.shown.try_borrow_mut(id) {
            shown.released_at = shown.released_at.min(shown.age.max(FLASH_SECONDS * f32::from(shown.is_flash)));
        }
    }
}

impl World<'_> {
    /// Shows a look until it is released. `size` is its radius along each of its axes.
    pub fn show(
        &mut self,
        prefab: &ModelResource,
        tint: Option<Color>,
        at: Pose,
        size: Vec3,
    ) -> Result<LookId, GameError> {
        let kind = (prefab.key(), tint.map(Into::into));
        let instance = match self.session.looks.spare.get_mut(&kind).and_then(Vec::pop) {
            Some(instance) => instance,
            None => {
                let root = engine::spawn(prefab, self.scene, at)?;
                Instance::new(&mut self.scene.graph, root, tint)
            }
        };
        instance.set_shown(&mut self.scene.graph, true);
        self.play(&instance.sound, at.translation.vector, 1.0);
        let shown = Shown {
            kind,
            instance,
            position: Vec3::zeros(),
            size: size.min(),
            age: 0.0,
            released_at: f32::MAX,
            is_flash: false,
        };
        shown.draw(&mut self.scene.graph, usize::MAX, true, 0);
        let id = self.session.looks.shown.spawn(shown);
        self.move_look(id, at, size);
        Ok(id)
    }

    /// Moves and stretches a look. Its sprites and particles take the smallest of the three sizes.
    pub fn move_look(&mut self, id: LookId, at: Pose, size: Vec3) {
        if let Ok(shown) = self.session.looks.shown.try_borrow_mut(id) {
            let size = size.sup(&Vec3::repeat(1e-3));
            (shown.position, shown.size) = (at.translation.vector, size.min());
            self.scene.graph[shown.instance.root]
                .local_transform_mut()
                .set_position(shown.position)
                .set_rotation(at.rotation)
                .set_scale(size);
        }
    }

    /// Shows a look for a moment.
    pub fn flash(&mut self, prefab: &ModelResource, at: Pose, size: f32) -> GameResult {
        self.flash_stretched(prefab, at, Vec3::repeat(size))
    }

    /// Shows a look around a thing for a moment.
    pub fn flash_on(&mut self, prefab: Option<&ModelResource>, node: Handle<Node>) -> GameResult {
        let size = self.thing(node).map_or(0.0, |thing| thing.radius()).max(SMALLEST_FLASH);
        prefab.map_or(Ok(()), |prefab| self.flash(prefab, Pose::from(self.centre(node)), size))
    }

    pub fn flash_stretched(&mut self, prefab: &ModelResource, at: Pose, size: Vec3) -> GameResult {
        if self.session.looks.flashes < MOST_FLASHES {
            let (now, mut size) = (self.session.clock.ticks(), size);
            if size.min() >= LARGE_FLASH {
                if now < self.session.looks.next_large_flash || self.session.comfort.reduced_flashes {
                    size *= LARGE_FLASH / 2.0 / size.min();
                } else {
                    self.session.looks.next_large_flash = now + LARGE_FLASH_TICKS;
                }
            }
            let id = self.show(prefab, None, at, size)?;
            let looks = &mut self.session.looks;
            looks.shown[id].is_flash = true;
            looks.flashes += 1;
            looks.release(id);
        }
        Ok(())
    }

    pub(super) fn age_looks(&mut self) {
        let (dt, eye) = (self.dt(), self.pose(self.session.player.eye).translation.vector);
        let (looks, graph, particles_run) =
            (&mut self.session.looks, &mut self.scene.graph, self.session.clock.is_on_the_beat());

        let distance =
            |shown: &Shown| if shown.instance.is_costly { (shown.position - eye).norm_squared() } else { f32::MAX };
        let mut by_distance: Vec<_> = looks.shown.pair_iter().map(|(id, shown)| (distance(shown), id)).collect();
        by_distance.sort_by(|a, b| a.0.total_cmp(&b.0));

        let lights = if self.session.comfort.reduced_flashes { 0 } else { NEAREST_LIGHTS };
        let mut ended = Vec::new();
        for (rank, (_, id)) in by_distance.into_iter().enumerate() {
            let shown = &mut looks.shown[id];
            shown.age += dt;
            shown.draw(graph, rank, particles_run, lights);
            if shown.age - shown.released_at > shown.instance.afterglow {
                ended.push(id);
            }
        }
        for id in ended {
            let shown = looks.shown.free(id);
            shown.instance.set_shown(graph, false);
            looks.flashes -= usize::from(shown.is_flash);
            looks.spare.entry(shown.kind).or_default().push(shown.instance);
        }
    }
}
