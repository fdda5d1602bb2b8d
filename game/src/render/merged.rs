//! The copies of one surface, baked into one buffer.

use crate::prelude::*;
use fyrox::core::algebra::Matrix4;
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::{RenderContext, SurfaceInstanceData};
use fyrox::scene::mesh::{
    buffer::TriangleBuffer,
    surface::{Surface, SurfaceData, SurfaceResource},
    Mesh, RenderPath,
};

/// Copies past this many vertices are drawn one by one, so that no merge is a hitch.
const MOST_VERTICES: usize = 20_000;

type Member = (Handle<Node>, Matrix4<f32>);

pub(super) struct Merged {
    surface: SurfaceResource,
    material: MaterialResource,
    /// Those of this pass.
    members: Vec<Member>,
    /// Those that are in the buffer.
    baked: Vec<Member>,
    buffer: Option<SurfaceResource>,
    /// How many the buffer has room for.
    capacity: usize,
}

impl Merged {
    pub fn of(surface: &Surface) -> Self {
        let (surface, material) = (surface.data(), surface.material().clone());
        Self { surface, material, members: Vec::new(), baked: Vec::new(), buffer: None, capacity: 0 }
    }

    pub fn enlist(&mut self, mesh: &Mesh) {
        self.members.push((mesh.handle(), mesh.global_transform()));
    }

    pub fn has_members(&self) -> bool {
        !self.members.is_empty()
    }

    /// Draws the members that are in view, and forgets them.
    pub fn draw(&mut self, ctx: &mut RenderContext) {
        let (graph, frustum, members) = (ctx.graph, ctx.frustum, std::mem::take(&mut self.members));
        let is_in_view = |member: &&Member| graph[member.0].should_be_rendered(frustum, ctx.render_mask);
        let fitting = MOST_VERTICES / self.surface.data_ref().vertex_buffer.vertex_count().max(1) as usize;
        let (batch, rest) = members.split_at(members.len().min(fitting));

        let mut calls: Vec<_> = batch.iter().filter(is_in_view).map(|&member| (self.surface.clone(), member)).collect();
        if let [(_, (first, _)), _, ..] = calls[..] {
            if let Some(buffer) = self.bake(batch) {
                calls = vec![(buffer, (first, Matrix4::identity()))];
            }
        }
        calls.extend(rest.iter().filter(is_in_view).map(|&member| (self.surface.clone(), member)));
        for (data, (node_handle, world_transform)) in calls {
            let order = ctx.calculate_sorting_index(graph[node_handle].global_position());
            let instance = SurfaceInstanceData { world_transform, node_handle, ..Default::default() };
            ctx.storage.push(&data, &self.material, RenderPath::Deferred, order, instance);
        }
    }

    /// None for a surface that lacks normals or tangents, which the engine cannot transform.
    fn bake(&mut self, members: &[Member]) -> Option<SurfaceResource> {
        let source = self.surface.data_ref();
        let empty = || {
            let triangles = Vec::with_capacity(source.geometry_buffer.len() * members.len());
            let vertices = source.vertex_buffer.clone_empty(source.vertex_buffer.raw_data().len() * members.len());
            SurfaceData::new(vertices, TriangleBuffer::new(triangles))
        };
        // Refilled in place, which spares the graphics card a new one. But one that grew by itself would double.
        if members.len() > self.capacity {
            (self.buffer, self.capacity) = (None, members.len());
        }
        let buffer = self.buffer.get_or_insert_with(|| SurfaceResource::new_embedded(empty()));
        if self.baked != members {
            self.baked.clear();
            let mut guard = buffer.data_ref();
            let all = &mut *guard;
            let (mut vertices, mut triangles) = (all.vertex_buffer.modify(), all.geometry_buffer.modify());
            vertices.clear();
            triangles.clear();
            for (_, place) in members {
                let mut copy = SurfaceData::new(source.vertex_buffer.clone(), TriangleBuffer::default());
                copy.transform_geometry(place).ok()?;
                triangles.push_triangles_with_offset(vertices.vertex_count(), source.geometry_buffer.triangles_ref());
                let mut each = copy.vertex_buffer.raw_data().chunks(copy.vertex_buffer.vertex_size().into());
                each.try_for_each(|vertex| vertices.push_vertex_raw(vertex)).ok()?;
            }
            self.baked.extend(members);
        }
        Some(buffer.clone())
    }
}
