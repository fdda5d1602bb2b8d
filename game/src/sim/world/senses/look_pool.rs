//! The pool of looks. An instance is made once and reused, so a busy spell creates no nodes.

use super::{
    decals::Decals,
    look::Moment,
    look_instance::{Instance, SpriteLook},
};
use crate::nodes;
use crate::prelude::*;
use crate::render::{PortalCamera, Ripple};
use crate::sim::world::{clock::Clock, input::PlaySettings};
use fyrox::core::pool::Pool;
use fyrox::fxhash::FxHashMap;
use fyrox::scene::{graph::Graph, sound::SoundBufferResource};
use std::collections::hash_map::Entry;

/// Past this many of one kind, a look joins the crowd.
const MOST_IN_FULL: usize = 48;

/// One that has no sprite is unseen in the crowd, so more may be in full, and each leaves the crowd as soon as it can.
const MOST_WITHOUT_SPRITES: usize = 192;

/// Once this many of all kinds are shown in full, or this many instances have been made in a tick, only the first few of a kind are.
const MOST_OF_ALL_KINDS: usize = 96;
const MOST_MADE: usize = 16;
const ALWAYS_IN_FULL: usize = 4;

/// The instances of a kind are removed once none has been shown for this long.
const IDLE_SECONDS: f32 = 30.0;

/// Only this many looks, the nearest, show their light, and this many their mesh.
const NEAREST_LIGHTS: usize = 4;

const NEAREST_MESHES: usize = 40;

/// How long a flash gives off particles.
const FLASH_SECONDS: f32 = 0.15;

/// A look that goes this many metres in a tick has been put there, and is not shown on the way.
const LEAP: f32 = 1.0;

/// Icons come and go by this share in a tick.
const ICON_FADE: f32 = 0.15;

/// The key of a prefab, and its tint.
type Kind = (u64, Option<u32>);

/// The instances of one kind.
struct Stock {
    prefab: ModelResource,
    tint: Option<Color>,
    sketch: SpriteLook,
    spare: Vec<Instance>,
    lent: usize,
    idle_seconds: f32,
}

pub struct Shown {
    stock: usize,
    /// None in the crowd. Boxed, so that a swarm's looks fit in the cache.
    instance: Option<Box<Instance>>,
    pub(super) at: Pose,
    /// Where it was before this tick.
    was_at: Vec3,
    pub(super) size: Vec3,
    age: f32,
    released_at: f32,
    is_flash: bool,
    aimed_at: f32,
    wearer: Handle<Node>,
    /// Where it is on its wearer, once it follows that.
    anchor: Option<Vec3>,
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
            particles_run: true,
            position: self.at.translation.vector,
            aimed_at: self.aimed_at,
            wearer: self.wearer,
            ..Moment::default()
        }
    }

    fn follow(&mut self, graph: &mut Graph) {
        let Some(instance) = self.instance.as_ref().filter(|_| graph.is_valid_handle(self.wearer)) else { return };
        let (wearer, place) = (crate::nodes::pose(graph, self.wearer), &mut self.at.translation.vector);
        let anchor = *self.anchor.get_or_insert_with(|| wearer.inverse_transform_point(&(*place).into()).coords);
        *place = wearer.transform_point(&anchor.into()).coords;
        graph[instance.root].local_transform_mut().set_position(*place);
    }

    fn is_in_sights(&self, eye: Pose) -> bool {
        let local = eye.inverse_transform_point(&self.at.translation.vector.into());
        local.z > 0.0 && local.coords.xy().norm() < self.size.min()
    }
}

pub type LookId = Handle<Shown>;

#[derive(Default)]
pub struct LookPool {
    shown: Pool<Shown>,
    /// In order of first use: keys differ from run to run, and nodes must come and go in the same order in each.
    stocks: Vec<Stock>,
    stock_of: FxHashMap<Kind, usize>,
    /// The instances that are lent, and that have been made in this tick.
    lent: usize,
    made: usize,
    /// The node that draws the crowd.
    pub(super) crowd: Handle<Node>,
    pub(crate) decals: Decals,
    /// The portals' cameras and the wizard's figure, once a pair has been looked through.
    pub(in crate::sim::world) portal_views: Option<([PortalCamera; 2], Handle<Node>)>,
    pub(super) flashes: usize,
    /// Set while looks are put back, which have made their sound already.
    pub(crate) is_silent: bool,
    /// The tick before which a large flash is shown small.
    pub(super) next_large_flash: u64,
    pub(super) large_flashes: usize,
}

impl LookPool {
    /// How many are showing.
    pub fn count(&self) -> usize {
        self.shown.alive_count() as usize
    }

    /// How many large flashes this scene has shown.
    pub fn large_flashes(&self) -> usize {
        self.large_flashes
    }

    pub(super) fn in_the_crowd(&self) -> impl Iterator<Item = (LookId, &Shown, &SpriteLook)> {
        let crowd = self.shown.pair_iter().filter(|(_, shown)| shown.instance.is_none());
        crowd.map(|(id, shown)| (id, shown, &self.stocks[shown.stock].sketch))
    }

    /// Those of the looks that are shown in full, nearest to a point first.
    pub(crate) fn ripples(&self, share: f32, eye: Vec3) -> Vec<Ripple> {
        let in_full = self.shown.iter().filter(|shown| shown.instance.is_some());
        let all =
            in_full.map(|shown| self.stocks[shown.stock].sketch.look.ripple_at(shown.position(share), shown.moment()));
        let mut ripples: Vec<_> = all.filter(|ripple| ripple.strength != 0.0).collect();
        ripples.sort_by(|a, b| (a.centre - eye).norm().total_cmp(&(b.centre - eye).norm()));
        ripples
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

    /// None in the crowd.
    pub(crate) fn root_of(&self, id: LookId) -> Option<Handle<Node>> {
        Some(self.shown.try_borrow(id).ok()?.instance.as_ref()?.root)
    }

    /// Puts a look's coats on a thing.
    pub(crate) fn put_on(&mut self, id: LookId, wearer: Handle<Node>) {
        if let Ok(shown) = self.shown.try_borrow_mut(id) {
            shown.wearer = wearer;
        }
    }

    /// Returns its sound too.
    pub(super) fn show(
        &mut self,
        scene: &mut Scene,
        prefab: &ModelResource,
        tint: Option<Color>,
        at: Pose,
        size: Vec3,
    ) -> Result<(LookId, Option<SoundBufferResource>), GameError> {
        let stock = self.stock_for(scene, prefab, tint, at)?;
        let sound = self.stocks[stock].sketch.sound.clone();

        let shown = Shown {
            stock,
            instance: None,
            at,
            was_at: at.translation.vector,
            size,
            age: 0.0,
            released_at: f32::MAX,
            is_flash: false,
            aimed_at: 0.0,
            wearer: Handle::NONE,
            anchor: None,
        };
        let id = self.shown.spawn(shown);
        self.lend(scene, id)?;
        Ok((id, sound))
    }

    /// The place of a kind's stock.
    fn stock_for(
        &mut self,
        scene: &mut Scene,
        prefab: &ModelResource,
        tint: Option<Color>,
        at: Pose,
    ) -> Result<usize, GameError> {
        Ok(match self.stock_of.entry((prefab.key(), tint.map(Into::into))) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let first = make(scene, prefab, tint, at)?;
                let (prefab, sketch) = (prefab.clone(), first.sketch(&scene.graph));
                self.stocks.push(Stock { prefab, tint, sketch, spare: vec![first], lent: 0, idle_seconds: 0.0 });
                *new.insert(self.stocks.len() - 1)
            }
        })
    }

    /// Shows a look in full, unless too many are, or have been made in this tick.
    fn lend(&mut self, scene: &mut Scene, id: LookId) -> GameResult {
        let shown = &mut self.shown[id];
        let stock = &mut self.stocks[shown.stock];
        let most = match stock.sketch.sprites.is_empty() {
            _ if stock.spare.is_empty() && self.made >= MOST_MADE => ALWAYS_IN_FULL,
            true => MOST_WITHOUT_SPRITES,
            false if self.lent >= MOST_OF_ALL_KINDS => ALWAYS_IN_FULL,
            false => MOST_IN_FULL,
        };
        let (at, size) = (shown.at, shown.size);
        if stock.lent < most {
            self.made += usize::from(stock.spare.is_empty());
            let instance = stock.spare.pop().map_or_else(|| make(scene, &stock.prefab, stock.tint, at), Ok)?;
            (stock.lent, self.lent) = (stock.lent + 1, self.lent + 1);
            instance.set_shown(&mut scene.graph, true);
            instance.draw(&mut scene.graph, shown.moment());
            shown.instance = Some(instance.into());
        }
        self.place(&mut scene.graph, id, at, size);
        Ok(())
    }

    pub(super) fn place(&mut self, graph: &mut Graph, id: LookId, at: Pose, size: Vec3) {
        if let Ok(shown) = self.shown.try_borrow_mut(id) {
            (shown.at, shown.size) = (at, size.sup(&Vec3::repeat(1e-3)));
            if let Some(instance) = &shown.instance {
                graph[instance.root]
                    .local_transform_mut()
                    .set_position(at.translation.vector)
                    .set_rotation(at.rotation)
                    .set_scale(shown.size);
            }
        }
    }

    /// Makes a look a flash, which ends by itself.
    pub(super) fn let_flash(&mut self, id: LookId) {
        self.shown[id].is_flash = true;
        self.flashes += 1;
        self.release(id);
    }

    pub(super) fn age(&mut self, scene: &mut Scene, clock: &Clock, eye: Pose, settings: &PlaySettings) -> GameResult {
        let graph = &mut scene.graph;
        let (dt, particles_run) = (clock.dt(), clock.is_on_the_beat());
        let (mut in_full, mut ended, mut unseen) = (Vec::new(), Vec::new(), Vec::new());
        self.made = 0;
        self.decals.age(dt);
        for (id, shown) in self.shown.pair_iter_mut() {
            (shown.age, shown.was_at) = (shown.age + dt, shown.at.translation.vector);
            if shown.is_flash && *self.stocks[shown.stock].sketch.look.follows {
                shown.follow(graph);
            }
            let afterglow = shown
                .instance
                .as_ref()
                .map_or(*self.stocks[shown.stock].sketch.look.fade_seconds, |instance| instance.afterglow);
            if shown.age - shown.released_at > afterglow {
                ended.push(id);
            } else if let Some(instance) = &shown.instance {
                let change = if shown.is_in_sights(eye) { ICON_FADE } else { -ICON_FADE };
                shown.aimed_at = (shown.aimed_at + change).clamp(0.0, 1.0);
                let offset = shown.at.translation.vector - eye.translation.vector;
                let distance = if instance.is_costly { offset.norm_squared() } else { f32::MAX };
                in_full.push((distance, instance, shown.moment()));
            } else if unseen.len() < MOST_MADE && shown.released_at == f32::MAX {
                let stock = &self.stocks[shown.stock];
                unseen.extend((stock.sketch.sprites.is_empty() && stock.lent < MOST_WITHOUT_SPRITES).then_some(id));
            }
        }
        in_full.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (flickers, mut lights) =
            (!settings.reduced_flashes, NEAREST_LIGHTS * usize::from(!settings.reduced_flashes));
        for (rank, (_, instance, moment)) in in_full.into_iter().enumerate() {
            let (is_near, is_lit) = (rank < NEAREST_MESHES, instance.has_light && lights > 0);
            lights -= usize::from(is_lit);
            instance.draw(graph, Moment { is_near, is_lit, particles_run, flickers, ..moment });
        }

        for id in ended {
            let shown = self.shown.free(id);
            self.flashes -= usize::from(shown.is_flash);
            if let Some(instance) = shown.instance {
                instance.set_shown(graph, false);
                self.lent -= 1;
                self.stocks[shown.stock].lent -= 1;
                self.stocks[shown.stock].spare.push(*instance);
            }
        }
        for stock in &mut self.stocks {
            stock.idle_seconds = if stock.lent == 0 { stock.idle_seconds + dt } else { 0.0 };
            // One a tick, so that clearing up is no hitch itself.
            if let Some(instance) = stock.spare.pop_if(|_| stock.idle_seconds > IDLE_SECONDS) {
                graph.remove_node(instance.root);
            }
        }
        unseen.into_iter().try_for_each(|id| self.lend(scene, id))
    }
}

fn make(scene: &mut Scene, prefab: &ModelResource, tint: Option<Color>, at: Pose) -> Result<Instance, GameError> {
    nodes::spawn(prefab, scene, at).map(|root| Instance::new(&mut scene.graph, root, tint))
}
