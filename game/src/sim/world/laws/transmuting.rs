//! Changing what a thing is made of.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
    things::{Health, Material, State},
};
use fyrox::material::MaterialResource;
use fyrox::scene::mesh::{Mesh, RenderPath};

fn first_surface(sample: &ModelResource) -> Option<MaterialResource> {
    let mut state = sample.state();
    let mut meshes = state.data()?.get_scene().graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
    meshes.find_map(|mesh| Some(mesh.surfaces().first()?.material().clone()))
}

/// Its mass, its look, its sounds and its burning follow.
pub(crate) fn transmute(world: &mut World, node: Handle<Node>, material: Material) -> GameResult {
    let (level, graph) = (&mut world.level, &mut world.scene.graph);
    let Some(thing) = level.things.get_mut(&node) else { return Ok(()) };
    let matter = |material| level.tuning.matters.iter().find(|matter| matter.material == material);
    // So that the mass depends on the material alone, and not on those that came between.
    let density = |material| matter(material).map_or(1.0, |matter| matter.density.max(0.01));
    thing.build.mass *= density(material) / density(thing.material());
    let spec = &mut thing.spec;
    (*spec.material, *spec.own_material, *spec.knock_sound, *spec.debris) = (material, None, None, None);
    (spec.is_transmuted, thing.own_material) = (true, None);
    // A duplicate is made from the node.
    graph.try_get_script_of_mut::<Health>(node)?.clone_from(spec);
    if let Some(look) = matter(material).and_then(|matter| first_surface(matter.sample.as_ref()?)) {
        for below in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
            let solid = graph[below].cast_mut::<Mesh>().filter(|mesh| mesh.render_path() == RenderPath::Deferred);
            solid.into_iter().flat_map(Mesh::surfaces_mut).for_each(|surface| surface.set_material(look.clone()));
        }
    }
    if level.tuning.substances.get(&material).is_none_or(|substance| *substance.burn_seconds <= 0.0) {
        thing.statuses.end(|status| status.state == Some(State::Burning));
    }
    let size = thing.size;
    motion::set_size(world, node, size)
}
