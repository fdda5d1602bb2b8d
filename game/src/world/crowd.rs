//! Looks past the first few of their kind. They keep their sprites and do without nodes, particles, lights and meshes.

use super::{Look, World};
use crate::engine::{prelude::*, GlowBatch, LooseSprite};
use fyrox::{
    material::MaterialResource,
    scene::{base::BaseBuilder, sound::SoundBufferResource},
};

/// What is left of a look in a crowd.
pub(super) struct Sketch {
    pub look: Look,
    pub sprites: Vec<(MaterialResource, LooseSprite)>,
    pub sound: Option<SoundBufferResource>,
}

impl World<'_> {
    /// Hands the crowd's sprites to the renderer. Call before each frame.
    pub fn draw_crowd(&mut self) {
        self.draw_crowd_at(1.0);
    }

    /// The same, a `share` of the way through the last tick.
    pub(crate) fn draw_crowd_at(&mut self, share: f32) {
        let (looks, graph) = (&mut self.session.looks, &mut self.scene.graph);
        if looks.crowd.is_none() {
            looks.crowd = graph.add_node(GlowBatch::build(BaseBuilder::new().with_name("Crowd")));
        }
        let Ok(batch) = graph.try_get_mut_of_type::<GlowBatch>(looks.crowd) else { return };
        batch.loose.values_mut().for_each(|(_, sprites)| sprites.clear());
        for (shown, sketch) in looks.in_the_crowd() {
            for (material, drawn) in &sketch.sprites {
                let position = shown.position(share) + shown.at.rotation * drawn.position.component_mul(&shown.size);
                let (_, sprites) = batch.loose.entry(material.key()).or_insert_with(|| (material.clone(), Vec::new()));
                sprites.push(LooseSprite { position, ..sketch.look.animate(*drawn, shown.moment()) });
            }
        }
    }
}
