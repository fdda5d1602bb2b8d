//! The engine ties a render target to the first scene that draws into it, so a later scene's frames would never show.

use crate::prelude::*;
use fyrox::{renderer::Renderer, resource::texture::TextureResource};

/// The scene that last drew into a target.
#[derive(Default)]
pub(crate) struct TargetOwner(Handle<Scene>);

impl TargetOwner {
    /// Call before each frame.
    pub fn follow(&mut self, scene: Handle<Scene>, target: &TextureResource, renderer: &mut Renderer) {
        if std::mem::replace(&mut self.0, scene) != scene {
            renderer.unload_texture(target);
            // Or it would be taken for whichever texture gets its place.
            target.data_ref().cache_index = Default::default();
        }
    }
}
