use super::{
    decals::Decal,
    look_pool::{LookId, LookPool},
    sounds::Sounds,
};
use crate::nodes;
use crate::prelude::*;
use crate::render::{GlowBatch, LooseSprite};
use fyrox::{material::MaterialResource, scene::base::BaseBuilder};

/// More flashes than this at once add nothing that the eye can follow.
const MOST_FLASHES: usize = 96;

/// A flash of this radius or more, in metres, is large. No more than three are shown in a second.
const LARGE_FLASH: f32 = 1.0;

const LARGE_FLASH_TICKS: u64 = 20;

/// From this many metres off, a crowd wanders as far as its look says.
const WANDER_DISTANCE: f32 = 7.0;

/// Shows looks, with the sounds that they bring.
pub struct Sights<'a> {
    pub(in crate::sim::world) pool: &'a mut LookPool,
    pub(in crate::sim::world) sounds: Sounds<'a>,
}

impl Sights<'_> {
    /// Shows a look until it is released. `size` is its radius along each of its axes.
    pub fn show(
        &mut self,
        prefab: &ModelResource,
        tint: Option<Color>,
        at: Pose,
        size: Vec3,
    ) -> Result<LookId, GameError> {
        let (id, sound) = self.pool.show(self.sounds.scene, prefab, tint, at, size)?;
        self.sounds.play(&sound.filter(|_| !self.pool.is_silent), at.translation.vector, 1.0);
        Ok(id)
    }

    /// Moves and stretches a look. Its sprites and particles take the smallest of the three sizes.
    pub fn move_look(&mut self, id: LookId, at: Pose, size: Vec3) {
        self.pool.place(&mut self.sounds.scene.graph, id, at, size);
    }

    /// Lets a look fade, after which it goes back to the pool.
    pub fn release(&mut self, id: LookId) {
        self.pool.release(id);
    }

    /// Shows a look for a moment.
    pub fn flash(&mut self, prefab: &ModelResource, at: Pose, size: f32) -> GameResult {
        self.flash_stretched(prefab, at, Vec3::repeat(size))
    }

    pub fn flash_stretched(&mut self, prefab: &ModelResource, at: Pose, size: Vec3) -> GameResult {
        self.flash_worn(prefab, at, size, Handle::NONE)
    }

    /// Its coats are on `wearer`.
    pub fn flash_worn(&mut self, prefab: &ModelResource, at: Pose, mut size: Vec3, wearer: Handle<Node>) -> GameResult {
        if self.pool.flashes >= MOST_FLASHES {
            return Ok(());
        }
        if size.min() >= LARGE_FLASH {
            let now = self.sounds.clock.ticks();
            if now < self.pool.next_large_flash || self.sounds.settings.reduced_flashes {
                size *= LARGE_FLASH / 2.0 / size.min();
            } else {
                self.pool.next_large_flash = now + LARGE_FLASH_TICKS;
                self.pool.large_flashes += 1;
            }
        }
        let id = self.show(prefab, None, at, size)?;
        self.pool.let_flash(id);
        self.pool.put_on(id, wearer);
        Ok(())
    }

    /// Call each tick.
    pub(in crate::sim::world) fn age(&mut self) -> GameResult {
        let Sounds { scene, clock, settings, head, .. } = &mut self.sounds;
        let eye = nodes::pose(&scene.graph, *head);
        self.pool.age(scene, clock, eye, settings)
    }

    /// Hands the renderer the looks past the first few of their kind, a `share` of the way through the last tick.
    /// They keep their sprites, and do without nodes, particles, lights and meshes. Marks and shadows go with them.
    pub(crate) fn draw_crowd(&mut self, share: f32, shadow: Option<&ModelResource>) {
        let (looks, graph) = (&mut *self.pool, &mut self.sounds.scene.graph);
        let eye = nodes::pose(graph, self.sounds.head).translation.vector;
        if looks.crowd.is_none() {
            looks.crowd = graph.add_node(GlowBatch::build(BaseBuilder::new().with_name("Crowd")));
        }
        let Ok(batch) = graph.try_get_mut_of_type::<GlowBatch>(looks.crowd) else { return };
        batch.clear();
        looks.decals.draw(batch, shadow);
        for (id, shown, sketch) in looks.in_the_crowd() {
            // Near the eye it would fill the view.
            let away = ((shown.position(share) - eye).norm() / WANDER_DISTANCE).min(1.0);
            let drift = sketch.look.drift(id.index(), shown.moment().age) * away;
            for (material, drawn) in &sketch.sprites {
                let position =
                    shown.position(share) + shown.at.rotation * (drift + drawn.position.component_mul(&shown.size));
                batch.add(material, LooseSprite { position, ..sketch.look.animate(*drawn, shown.moment()) });
            }
        }
    }

    fn crowd(&mut self) -> Option<&mut GlowBatch> {
        self.sounds.scene.graph.try_get_mut_of_type::<GlowBatch>(self.pool.crowd).ok()
    }

    /// Adds a sprite to this frame.
    pub(in crate::sim::world) fn add_to_crowd(&mut self, material: &MaterialResource, sprite: LooseSprite) {
        if let Some(batch) = self.crowd() {
            batch.add(material, sprite);
        }
    }

    /// Adds a look's sprites to this frame, at each of some points and radii.
    pub(in crate::sim::world) fn draw_beads(&mut self, look: &ModelResource, beads: &[(Vec3, f32)]) {
        if let Some((decal, batch)) = Decal::of(look).zip(self.crowd()) {
            beads.iter().for_each(|&(point, radius)| decal.draw_bead(batch, point, radius));
        }
    }
}
