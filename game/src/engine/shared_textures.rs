//! The engine reads only the images that are inside a model, so every wall of a kit brings its own copy of one stone.

use fyrox::{
    fxhash::FxHashMap,
    resource::texture::TextureResource,
    scene::{graph::Graph, mesh::Mesh},
};

/// Has the meshes use one of each set of identical textures, which frees the others.
pub fn share_textures(graph: &Graph) {
    let (mut by_content, mut by_key) = (FxHashMap::default(), FxHashMap::<u64, TextureResource>::default());
    let surfaces = graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces);
    for surface in surfaces.filter(|surface| surface.material().is_ok()) {
        let mut material = surface.material().data_ref();
        let bound = material.bindings().iter().filter_map(|(name, bound)| Some((name.clone(), bound.as_texture()?)));
        let embedded: Vec<_> = bound.filter(|(_, texture)| texture.is_ok() && texture.kind().is_embedded()).collect();
        for (name, texture) in embedded {
            let first = by_key
                .entry(texture.key())
                .or_insert_with(|| by_content.entry(content(&texture)).or_insert(texture.clone()).clone());
            material.bind(name, first.clone());
        }
    }
}

/// All that a model's file can say of a texture.
fn content(texture: &TextureResource) -> impl Eq + std::hash::Hash {
    let texture = texture.data_ref();
    let size = texture.kind().rectangle_size().map(|size| [size.x, size.y]);
    let sampling =
        (texture.s_wrap_mode(), texture.t_wrap_mode(), texture.minification_filter(), texture.magnification_filter());
    (texture.calculate_data_hash(), size, sampling)
}
