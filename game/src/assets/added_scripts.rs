//! The engine pairs an instance's scripts with its prefab's only if there are as many of each. Give
//! a crate one more script, and its Health forgets every value that it had from the prefab.

use crate::prelude::*;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::variable::try_inherit_properties;
use fyrox::graph::NodeHandleMap;
use fyrox::scene::graph::Graph;
use fyrox::script::Script;
use std::any::TypeId;

/// Has the scripts of such instances inherit after all.
pub fn inherit_past_added_scripts(graph: &mut Graph) {
    let ignored = [TypeId::of::<UntypedResource>()];
    for handle in graph.traverse_handle_iter(graph.get_root()).collect::<Vec<_>>() {
        let Some(theirs) =
            prefabs_scripts(&graph[handle]).filter(|theirs| theirs.len() != graph[handle].script_count())
        else {
            continue;
        };
        // On a copy, because the node's own handles have been mapped once already.
        let mut heir = graph[handle].clone();
        let mut inherited = Vec::new();
        for (place, own) in heir.scripts_mut().enumerate() {
            let original = theirs.iter().find(|original| original.id() == own.id());
            if original.is_some_and(|original| try_inherit_properties(own, original, &ignored).is_ok()) {
                inherited.push(place);
            }
        }
        instance_map(graph, handle).remap_inheritable_handles(&mut heir, &ignored);
        for (place, (own, mended)) in graph[handle].scripts_mut().zip(heir.scripts_mut()).enumerate() {
            if inherited.contains(&place) {
                std::mem::swap(own, mended);
            }
        }
    }
}

fn prefabs_scripts(node: &Node) -> Option<Vec<Script>> {
    let prefab = node.resource()?;
    let mut state = prefab.state();
    let original = state.data()?.get_scene().graph.try_get_node(node.original_handle_in_resource()).ok()?;
    Some(original.scripts().cloned().collect::<Vec<_>>()).filter(|scripts| !scripts.is_empty())
}

/// From the prefab's nodes to those of the instance that a node is in.
pub(super) fn instance_map(graph: &Graph, node: Handle<Node>) -> NodeHandleMap<Node> {
    let root = graph.find_up(node, &mut |above| above.is_resource_instance_root()).map_or(node, |(root, _)| root);
    let mut map = NodeHandleMap::default();
    for (handle, member) in graph.traverse_iter(root).filter(|(_, member)| member.resource() == graph[node].resource())
    {
        map.insert(member.original_handle_in_resource(), handle);
    }
    map
}
