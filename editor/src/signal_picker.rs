//! The Inspector's picker lists every node of the scene. For an input, this has it list the signals alone.

use crate::open_scene::OpenScene;
use fyrox::gui::{inspector::Inspector, message::UiMessage, UiNode, UserInterface};
use fyroxed_base::plugins::inspector::editors::handle::HandlePropertyEditorHierarchyMessage;
use fyroxed_base::scene::selector::HierarchyNode;
use fyroxed_base::Editor;
use marginalia::prelude::*;
use marginalia::sim::puzzles::{is_input, is_signal};
use std::any::TypeId;

pub fn on_message(message: &UiMessage, editor: &Editor) {
    let (ui, field) = (editor.engine.user_interfaces.first(), message.destination());
    let Some(HandlePropertyEditorHierarchyMessage(all)) = message.data() else { return };
    // The list that is sent from here has no node at its top.
    if let Some(scene) = OpenScene::of(editor).filter(|_| all.handle.is_some() && is_for_input(field, ui)) {
        ui.send(field, HandlePropertyEditorHierarchyMessage(signals(&scene)));
    }
}

fn is_for_input(field: Handle<UiNode>, ui: &UserInterface) -> bool {
    let lineage: Vec<_> =
        std::iter::successors(ui.try_get_node(field).ok(), |widget| ui.try_get_node(widget.parent()).ok()).collect();
    let mut entries =
        lineage.iter().filter_map(|widget| widget.cast::<Inspector>()).flat_map(|inspector| &inspector.context.entries);
    entries.any(|entry| {
        is_input(&entry.property_name) && lineage.iter().any(|widget| widget.handle() == entry.property_editor)
    })
}

pub fn signals(scene: &OpenScene) -> HierarchyNode {
    let found = scene.graph.traverse_iter(scene.root).filter(|(_, node)| is_signal(node));
    let row = |(node, _)| HierarchyNode {
        children: Vec::new(),
        ..HierarchyNode::from_scene_node(node, Handle::NONE, scene.graph)
    };
    let children: Vec<_> = found.map(row).collect();
    HierarchyNode {
        name: if children.is_empty() { "No signals yet" } else { "Signals" }.into(),
        inner_type_name: "sensors, gates, levers and seals".into(),
        handle: Default::default(),
        inner_type_id: TypeId::of::<()>(),
        derived_type_ids: Vec::new(),
        children,
    }
}
