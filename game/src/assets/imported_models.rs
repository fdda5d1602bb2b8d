//! Gives an imported model what the engine's loader leaves out. That loader's result cannot be reached, so the file is read again.

use super::{imported_clips, model_files};
use crate::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::Vector4;
use fyrox::fxhash::FxHashMap;
use fyrox::scene::{
    graph::Graph,
    mesh::{
        buffer::{VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage, VertexWriteTrait},
        surface::Surface,
        Mesh, RenderPath,
    },
};
use gltf::{material::AlphaMode, Gltf};

/// Where the engine's shaders read the second UVs.
const SECOND_UVS: VertexAttributeDescriptor = VertexAttributeDescriptor {
    usage: VertexAttributeUsage::TexCoord1,
    data_type: VertexAttributeDataType::F32,
    size: 2,
    divisor: 0,
    shader_location: 6,
    normalized: false,
};

/// Completes the instances that a scene has of its own. Those in its prefabs have been completed there.
pub(super) async fn complete_models(graph: &mut Graph, resources: &ResourceManager) {
    let roots = graph.pair_iter().filter(|(_, node)| node.is_resource_instance_root());
    let files = roots.filter_map(|(root, node)| Some((root, resources.resource_path(&node.resource()?)?)));
    let is_imported = |name: &str| name.contains(".model") && name.ends_with(".glb");
    let imported: Vec<_> = files.filter(|(_, file)| is_imported(&file.to_string_lossy())).collect();
    for (root, file) in imported {
        let bytes = resources.resource_io().load_file(&file).await.unwrap_or_default();
        // The level check reports a model that cannot be read.
        if let Some(model) = model_files::read(&bytes).ok().filter(model_files::is_self_contained) {
            complete(graph, root, &model);
        }
    }
}

fn complete(graph: &mut Graph, root: Handle<Node>, model: &Gltf) {
    let own = graph.traverse_iter(root).filter(|(_, node)| node.resource() == graph[root].resource());
    let named: FxHashMap<_, _> = own.map(|(handle, node)| (node.name(), handle)).collect();
    let nodes: Vec<_> = model.nodes().map(|node| named.get(node.name()?).copied()).collect();
    for (written, &node) in model.nodes().zip(&nodes) {
        let Some((written, mesh)) = written.mesh().zip(node.and_then(|node| graph[node].cast_mut::<Mesh>())) else {
            continue;
        };
        written.primitives().zip(mesh.surfaces()).for_each(|(piece, surface)| complete_surface(surface, &piece, model));
        if written.primitives().all(|piece| piece.material().alpha_mode() == AlphaMode::Blend) {
            mesh.set_render_path(RenderPath::Forward);
            mesh.set_cast_shadows(false);
        }
        // The engine's bounds are those of the rest pose.
        if !mesh.blend_shapes().is_empty() || mesh.surfaces().iter().any(|surface| !surface.bones().is_empty()) {
            mesh.set_frustum_culling(false);
        }
    }
    imported_clips::replace(graph, root, model, &nodes);
}

fn complete_surface(surface: &Surface, piece: &gltf::Primitive, model: &Gltf) {
    let written = piece.material();
    let sets = [
        written.normal_texture().map(|map| map.tex_coord()),
        written.pbr_metallic_roughness().metallic_roughness_texture().map(|map| map.tex_coord()),
        written.emissive_texture().map(|map| map.tex_coord()),
        written.occlusion_texture().map(|map| map.tex_coord()),
    ];
    if let Some(material) = surface.material().state().data() {
        material.set_property("ownGlow", 1.0_f32);
        material.set_property("secondUvs", Vector4::from(sets.map(|set| f32::from(set == Some(1)))));
        written.alpha_cutoff().into_iter().for_each(|cutoff| material.set_property("cutoff", cutoff));
    }
    let uvs = piece.reader(|_| model.blob.as_deref()).read_tex_coords(1);
    if let Some((data, uvs)) = surface.data_ref().state().data().zip(uvs) {
        let mut vertices = data.vertex_buffer.modify();
        // It fails if another instance has been here first.
        if vertices.add_attribute(SECOND_UVS, Vec2::zeros()).is_ok() {
            for (mut vertex, uv) in vertices.iter_mut().zip(uvs.into_f32()) {
                _ = vertex.write_2_f32(SECOND_UVS.usage, uv.into());
            }
        }
    }
}
