//! The pool of looks. An instance is made once and reused, so a busy spell creates no nodes.

use super::{
    crowd::Sketch,
    look::{Instance, Moment},
    World,
};
use crate::engine::{self, prelude::*};
use fyrox::{core::pool::Pool, fxhash::FxHashMap};
use std::collections::hash_map::Entry;

/// Only this many looks, the nearest, show their light, and this many their mesh.
const NEAREST_LIGHTS: usize = 4;
const NEAREST_MESHES: usize = 40;
/// Past this many of one kind, a look joins the crowd. One that has no sprite to show there may have four times as many.
const MOST_IN_FULL: usize = 48;
/// The instances of a kind are removed once none has been shown for this long.
const IDLE_SECONDS: f32 = 30.0;
/// More flashes than this at once add nothing that the eye can follow.
const MOST_FLASHES: usize = 96;
/// How long a flash gives off particles.
const FLASH_SECONDS: f32 = 0.15;
/// In metres, so that a flash shows on a goblet.
const SMALLEST_FLASH: f32 = 0.25;

/// A flash of this radius or more, in metres, is large. No more than three are shown in a second.
const LARGE_FLASH: f32 = 1.0;
const LARGE_FLASH_TICKS: u64 = 20;

/// A look that goes this many metres in a tick has been put there, and is not shown on the way.
const LEAP: f32 = 1.0;

/// The key of a prefab, and its tint.
type Kind = (u64, Option<u32>);

/// The instances of one kind.
struct Stock {
    sketch: Sketch,
    spare: Vec<Instance>,
    lent: usize,
    idle_seconds: f32,
}

pub struct Shown {
    stock: usize,
    /// None in the crowd.
    instance: Option<Instance>,
    pub(super) at: Pose,
    /// Where it was before this tick.
    was_at: Vec3,
    pub(super) size: Vec3,
    age: f32,
    released_at: f32,
    is_flash: bool,
}

impl Shown {
    /// Where it is a `share` of the way through this tick.
    pub(super) fn position(&self, share: f32) -> Vec3 {
        let step = self.at.translation.vector - self.was_at;
        self.at.translation.vector - step * (1.0 - share) * f32::from(step.norm() < LEAP)
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            age: self.age,
            since_release: self.age - self.released_at,
            size: self.size.min(),
            reach: self.size.max(),
            is_near: false,
            is_lit: false,
            particles_run: true,
        }
    }
}

pub type LookId = Handle<Shown>;

#[derive(Default)]
pub struct Looks {
    shown: Pool<Shown>,
    /// In order of first use: keys differ from run to run, and nodes must come and go in the same order in each.
    stocks: Vec<Stock>,
    stock_of: FxHashMap<Kind, usize>,
    /// The node that draws the crowd.
    pub(super) crowd: Handle<Node>,
    flashes: usize,
    /// The tick before which a large flash is shown small.
    next_large_flash: u64,
    large_flashes: usize,
}

impl Looks {
    /// How many are showing.
    pub fn count(&self) -> usize {
        self.shown.alive_count() as usize
    }

    /// How many large flashes this scene has shown.
    pub fn large_flashes(&self) -> usize {
        self.large_flashes
    }

    pub(super) fn in_the_crowd(&self) -> impl Iterator<Item = (&Shown, &Sketch)> {
        self.shown
            .iter()
            .filter(|shown| shown.instance.is_none())
            .map(|shown| (shown, &self.stocks[shown.stock].sketch))
    }

    /// The nodes of the looks that have moved in this tick, and where they are a `share` of the way through it.
    pub(crate) fn between_ticks(&self, share: f32) -> impl Iterator<Item = (Handle<Node>, Vec3)> + '_ {
        let moved = self.shown.iter().filter(|shown| shown.was_at != shown.at.translation.vector);
        moved.filter_map(move |shown| Some((shown.instance.as_ref()?.root, shown.position(share))))
    }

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
        let (stock, instance) = self.lend(prefab, tint, at)?;
        let sound = self.session.looks.stocks[stock].sketch.sound.clone();
        self.play(&sound, at.translation.vector, 1.0);
        let shown = Shown {
            stock,
            instance,
            at,
            was_at: at.translation.vector,
            size,
            age: 0.0,
            released_at: f32::MAX,
            is_flash: false,
        };
        if let Some(instance) = &shown.instance {
            instance.set_shown(&mut self.scene.graph, true);
            instance.draw(&mut self.scene.graph, shown.moment());
        }
        let id = self.session.looks.shown.spawn(shown);
        self.move_look(id, at, size);
        Ok(id)
    }

    /// The place of a kind's stock, and an instance from it unless too many are out.
    fn lend(
        &mut self,
        prefab: &ModelResource,
        tint: Option<Color>,
        at: Pose,
    ) -> Result<(usize, Option<Instance>), GameError> {
        let make = |scene: &mut Scene| {
            engine::spawn(prefab, scene, at).map(|root| Instance::new(&mut scene.graph, root, tint))
        };
        let looks = &mut self.session.looks;
        let place = match looks.stock_of.entry((prefab.key(), tint.map(Into::into))) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let first = make(self.scene)?;
                looks.stocks.push(Stock {
                    sketch: first.sketch(&self.scene.graph),
                    spare: vec![first],
                    lent: 0,
                    idle_seconds: 0.0,
                });
                *new.insert(looks.stocks.len() - 1)
            }
        };
        let stock = &mut looks.stocks[place];
        if stock.lent >= MOST_IN_FULL * if stock.sketch.sprites.is_empty() { 4 } else { 1 } {
            return Ok((place, None));
        }
        let instance = stock.spare.pop().map_or_else(|| make(self.scene), Ok)?;
        stock.lent += 1;
        Ok((place, Some(instance)))
    }

    /// Moves and stretches a look. Its sprites and particles take the smallest of the three sizes.
    pub fn move_look(&mut self, id: LookId, at: Pose, size: Vec3) {
        if let Ok(shown) = self.session.looks.shown.try_borrow_mut(id) {
            (shown.at, shown.size) = (at, size.sup(&Vec3::repeat(1e-3)));
            if let Some(instance) = &shown.instance {
                self.scene.graph[instance.root]
                    .local_transform_mut()
                    .set_position(at.translation.vector)
                    .set_rotation(at.rotation)
                    .set_scale(shown.size);
            }
        }
    }

    /// Shows a look for a moment.
    pub fn flash(&mut self, prefab: &ModelResource, at: Pose, size: f32) -> GameResult {
        self.flash_stretched(prefab, at, Vec3::repeat(size))
    }

    /// Shows a look around a thing for a moment.
    pub fn flash_on(&mut self, prefab: Option<&ModelResource>, node: Handle<Node>) -> GameResult {
        prefab.map_or(Ok(()), |prefab| self.flash(prefab, Pose::from(self.centre(node)), self.flash_size(node)))
    }

    pub(crate) fn flash_size(&self, node: Handle<Node>) -> f32 {
        self.thing(node).map_or(0.0, |thing| thing.radius()).max(SMALLEST_FLASH)
    }

    pub fn flash_stretched(&mut self, prefab: &ModelResource, at: Pose, size: Vec3) -> GameResult {
        if self.session.looks.flashes < MOST_FLASHES {
            let (now, mut size) = (self.session.clock.ticks(), size);
            if size.min() >= LARGE_FLASH {
                if now < self.session.looks.next_large_flash || self.session.comfort.reduced_flashes {
                    size *= LARGE_FLASH / 2.0 / size.min();
                } else {
                    self.session.looks.next_large_flash = now + LARGE_FLASH_TICKS;
                    self.session.looks.large_flashes += 1;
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

        let (mut in_full, mut ended) = (Vec::new(), Vec::new());
        for (id, shown) in looks.shown.pair_iter_mut() {
            (shown.age, shown.was_at) = (shown.age + dt, shown.at.translation.vector);
            let afterglow = shown
                .instance
                .as_ref()
                .map_or(*looks.stocks[shown.stock].sketch.look.fade_seconds, |instance| instance.afterglow);
            if shown.age - shown.released_at > afterglow {
                ended.push(id);
            } else if let Some(instance) = &shown.instance {
                let distance =
                    if instance.is_costly { (shown.at.translation.vector - eye).norm_squared() } else { f32::MAX };
                in_full.push((distance, instance, shown.moment()));
            }
        }
        in_full.sort_by(|a, b| a.0.total_cmp(&b.0));
        let lights = if self.session.comfort.reduced_flashes { 0 } else { NEAREST_LIGHTS };
        for (rank, (_, instance, moment)) in in_full.into_iter().enumerate() {
            instance
                .draw(graph, Moment { is_near: rank < NEAREST_MESHES, is_lit: rank < lights, particles_run, ..moment });
        }

        for id in ended {
            let shown = looks.shown.free(id);
            looks.flashes -= usize::from(shown.is_flash);
            if let Some(instance) = shown.instance {
                instance.set_shown(graph, false);
                looks.stocks[shown.stock].lent -= 1;
                looks.stocks[shown.stock].spare.push(instance);
            }
        }
        for stock in &mut looks.stocks {
            stock.idle_seconds = if stock.lent == 0 { stock.idle_seconds + dt } else { 0.0 };
            // One a tick, so that clearing up is no hitch itself.
            if let Some(instance) = stock.spare.pop_if(|_| stock.idle_seconds > IDLE_SECONDS) {
                graph.remove_node(instance.root);
            }
        }
    }
}
