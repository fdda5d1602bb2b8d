//! Turns a branch of a scene into a prefab. Its nodes keep their ids, and their handles in the scene.

use fyrox::asset::untyped::UntypedResource;
use fyrox::core::{reflect::GetField, variable::mark_inheritable_properties_non_modified};
use fyrox::graph::SceneGraphNode;
use fyrox::scene::{
    base::{Base, BaseBuilder},
    graph::Graph,
    pivot::Pivot,
    rigidbody::RigidBodyBuilder,
};
use marginalia::{check, prelude::*};
use std::any::TypeId;

/// With no sky, which would cost megabytes to load.
pub fn empty_prefab() -> Scene {
    let mut prefab = Scene::new();
    prefab.set_skybox(None);
    prefab
}

pub fn empty_body() -> Scene {
    let mut prefab = empty_prefab();
    let pivot = prefab.graph.get_root();
    prefab.graph.change_root_node(RigidBodyBuilder::new(BaseBuilder::new().with_name("Body")).build_node());
    prefab.graph.remove_node(pivot);
    prefab
}

/// A scene of all below `root`.
pub fn prefab_of(scene: &Scene, root: Handle<Node>) -> Result<Scene, String> {
    let graph = &scene.graph;
    if graph[root].cast::<Pivot>().is_none() || graph[root].resource().is_some() || graph[root].script_count() > 0 {
        return Err("only a plain Pivot with no script can be split off; put the nodes below one".into());
    }
    check_self_contained(graph, root)?;
    let mut prefab = empty_prefab();
    let (copy, _) =
        graph.copy_node(root, &mut prefab.graph, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
    // The engine has no way to make a node the root, so the root takes over what the copy has.
    let top = prefab.graph.get_root();
    prefab.graph[top].set_name(graph[root].name());
    prefab.graph[top].set_local_transform(graph[root].local_transform().clone());
    for child in prefab.graph[copy].children().to_vec() {
        prefab.graph.link_nodes(child, top);
    }
    prefab.graph.remove_node(copy);
    prefab.rendering_options = scene.rendering_options.clone();
    Ok(prefab)
}

fn check_self_contained(graph: &Graph, root: Handle<Node>) -> Result<(), String> {
    let (inside, mut problem): (Vec<_>, _) = (graph.traverse_handle_iter(root).skip(1).collect(), None);
    for &node in &inside {
        check::each_field(&graph[node], |field| {
            let mut named = check::handles_in(field).into_iter().flatten().filter(|named| !inside.contains(named));
            if let Some(outside) = named.find_map(|named| graph.try_get_node(named).ok()) {
                problem =
                    Some(format!("{:?} names {:?}, which would be left behind", graph[node].name(), outside.name()));
            }
        });
    }
    problem.map_or(Ok(()), Err)
}

/// `prefab` has the same tree as `root`.
pub fn make_instance(graph: &mut Graph, root: Handle<Node>, prefab: &ModelResource) {
    let originals: Vec<_> = {
        let model = prefab.data_ref();
        model.get_scene().graph.traverse_handle_iter(model.get_scene().graph.get_root()).collect()
    };
    for (node, original) in graph.traverse_handle_iter(root).collect::<Vec<_>>().into_iter().zip(originals) {
        // What the engine does to a new instance, and does not offer for nodes that exist.
        mark_inheritable_properties_non_modified(&mut graph[node], &[TypeId::of::<UntypedResource>()]);
        graph[node].set_original_handle_in_resource(original);
        let base: &mut Base = &mut graph[node];
        base.get_field_mut("resource", &mut |own| own.into_iter().for_each(|own| *own = Some(prefab.clone())));
        base.get_field_mut("is_resource_instance_root", &mut |flag| {
            flag.into_iter().for_each(|flag| *flag = node == root)
        });
    }
}
