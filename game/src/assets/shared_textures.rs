//! The engine reads only the images that are inside a model, so every wall of a kit brings its own copy of one stone.

use super::compression::smallest;
use fyrox::asset::untyped::{ResourceHeader, UntypedResource};
use fyrox::core::parking_lot::Mutex;
use fyrox::fxhash::FxHashMap;
use fyrox::resource::texture::{
    TextureMagnificationFilter, TextureMinificationFilter, TextureResource, TextureWrapMode,
};
use fyrox::scene::{graph::Graph, mesh::Mesh};
use std::sync::{Arc, Weak};

/// All that a model's file can say of a texture, and whether it serves as a colour.
type Content =
    (u64, Option<[u32; 2]>, [TextureWrapMode; 2], TextureMinificationFilter, TextureMagnificationFilter, bool);

/// The one texture that serves for each content. It keeps none of them loaded.
#[derive(Default)]
pub(super) struct Textures {
    by_content: FxHashMap<Content, Weak<Mutex<ResourceHeader>>>,
    /// The same ones, by their keys. A key comes from an address, which the `Weak` keeps from being used again.
    serving: FxHashMap<u64, Weak<Mutex<ResourceHeader>>>,
}

/// Has the meshes use one of each set of identical textures, which frees the others.
pub fn share_textures(graph: &Graph) {
    Textures::default().share(graph, |texture, _| texture.clone());
}

impl Textures {
    /// Also shares them with the graphs that it has seen before, and makes each as small as it can be.
    pub fn share_and_shrink(&mut self, graph: &Graph) {
        self.share(graph, |texture, is_colour| TextureResource::new_embedded(smallest(&texture.data_ref(), is_colour)));
    }

    fn share(&mut self, graph: &Graph, adopt: impl Fn(&TextureResource, bool) -> TextureResource) {
        let surfaces = graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces);
        for material in surfaces.map(|surface| surface.material()).filter(|material| material.is_ok()) {
            // Not locked throughout, since a frame may be waiting for it.
            let bindings = material.data_ref().bindings().clone();
            for (name, texture) in bindings.into_iter().filter_map(|(name, bound)| Some((name, bound.as_texture()?))) {
                if !self.serving.contains_key(&texture.key()) && texture.is_ok() && texture.kind().is_embedded() {
                    let is_colour = name.as_str() == "diffuseTexture";
                    let entry = self.by_content.entry(content(&texture, is_colour)).or_default();
                    let shared =
                        entry.upgrade().map_or_else(|| adopt(&texture, is_colour).into_untyped(), UntypedResource);
                    *entry = Arc::downgrade(&shared.0);
                    self.serving.insert(shared.key(), entry.clone());
                    material.data_ref().bind(name, TextureResource::from(shared));
                }
            }
        }
    }
}

fn content(texture: &TextureResource, is_colour: bool) -> Content {
    let own = texture.data_ref();
    let (size, wrapping) = (own.kind().rectangle_size().map(Into::into), [own.s_wrap_mode(), own.t_wrap_mode()]);
    (own.calculate_data_hash(), size, wrapping, own.minification_filter(), own.magnification_filter(), is_colour)
}
