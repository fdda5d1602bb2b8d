//! A level's file holds a copy of every node of its instances, and the engine brings only their fields up to date.
//! A floor is edited in its own file, so its names, parents and scripts must follow too.

use super::{added_scripts::instance_map, mounts::unmounted};
use crate::prelude::*;
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use fyrox::core::{reflect::GetField, variable::mark_inheritable_properties_non_modified};
use fyrox::graph::NodeHandleMap;
use fyrox::scene::{
    base::{Base, ScriptRecord},
    graph::Graph,
};
use std::any::TypeId;

/// Every prefab in this folder is a piece of a level.
pub(crate) const FLOORS: &str = "data/floors";

pub(super) fn follow_floors(graph: &mut Graph, resources: &ResourceManager) {
    let roots = graph.pair_iter().filter(|(_, node)| node.is_resource_instance_root());
    let instances: Vec<_> = roots.filter_map(|(root, node)| Some((root, node.resource()?))).collect();
    for (root, prefab) in instances {
        if !resources.resource_path(&prefab).is_some_and(|path| unmounted(&path).starts_with(FLOORS)) {
            continue;
        }
        let (map, mut state) = (instance_map(graph, root), prefab.state());
        let Some(floor) = state.data().map(|floor| &floor.get_scene().graph) else { continue };
        // From the top, so that no node is linked below one that is still below it.
        for (original, theirs) in floor.traverse_iter(floor.get_root()) {
            let Some(&own) = map.inner().get(&original) else { continue };
            if let Some(&parent) = map.inner().get(&theirs.parent()) {
                graph[own].set_name(theirs.name());
                if graph[own].parent() != parent {
                    graph.link_nodes(own, parent);
                }
            }
            if !graph[own].scripts().map(|script| script.id()).eq(theirs.scripts().map(|script| script.id())) {
                follow_scripts(&mut graph[own], theirs.clone(), &map);
            }
        }
    }
}

/// Gives a node the scripts that its floor has added, and takes those that it has removed. One that the level has set up stays.
fn follow_scripts(node: &mut Node, mut heir: Node, map: &NodeHandleMap<Node>) {
    let ignored = [TypeId::of::<UntypedResource>()];
    mark_inheritable_properties_non_modified(&mut heir, &ignored);
    map.remap_inheritable_handles(&mut heir, &ignored);
    let (mut own, mut scripts) = (swap_scripts(node, Vec::new()), swap_scripts(&mut heir, Vec::new()));
    let id = |record: &ScriptRecord| record.as_ref().map(|script| script.id());
    for record in &mut scripts {
        if let Some(place) = own.iter().position(|own| id(own) == id(record)) {
            *record = own.remove(place);
        }
    }
    scripts.extend(own.into_iter().filter(|record| record.as_ref().is_some_and(|script| has_override(script))));
    swap_scripts(node, scripts);
}

/// The engine adds only a script whose type is known where it is called.
fn swap_scripts(node: &mut Node, mut scripts: Vec<ScriptRecord>) -> Vec<ScriptRecord> {
    let base: &mut Base = node;
    base.get_field_mut::<Vec<ScriptRecord>>("scripts", &mut |own| {
        own.into_iter().for_each(|own| std::mem::swap(own, &mut scripts))
    });
    scripts
}

fn has_override(value: &dyn Reflect) -> bool {
    let mut is_modified = None;
    value.as_inheritable_variable(&mut |field| is_modified = field.map(|field| field.is_modified()));
    is_modified.unwrap_or_else(|| {
        let mut has = false;
        value.fields_ref(&mut |fields| {
            has = fields.iter().any(|field| has_override(field.value.field_value_as_reflect()))
        });
        has
    })
}
