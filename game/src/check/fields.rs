//! Checks of every script's handles, by reflection, so that a new script needs no new check.

use super::Inspection;
use crate::prelude::*;
use crate::sim::{puzzles::is_input, trials::Examination};

/// On a handle that a designer may leave empty.
const OPTIONAL: &str = "optional";

/// Calls back with each Inspector field of each of a node's scripts.
pub fn each_field(node: &Node, mut visit: impl FnMut(&FieldRef)) {
    node.scripts().for_each(|script| script.fields_ref(&mut |fields| fields.iter().for_each(&mut visit)));
}

/// The nodes that a field names, if it is a handle or a list of them.
pub fn handles_in(field: &FieldRef) -> Option<Vec<Handle<Node>>> {
    let mut handles = None;
    field.value.field_value_as_reflect().as_any(&mut |value| {
        handles = value
            .downcast_ref::<Handle<Node>>()
            .map(|&handle| vec![handle])
            .or_else(|| value.downcast_ref::<Vec<Handle<Node>>>().cloned());
    });
    handles
}

impl Inspection<'_> {
    pub(super) fn check_fields(&mut self, root: Handle<Node>, is_level: bool) {
        let graph = self.graph;
        for node in self.nodes.clone() {
            each_field(&graph[node], |field| {
                let Some(handles) = handles_in(field) else { return };
                // A prefab's input or subject is for each level to fill.
                // An examination's layouts may each have their own.
                let is_left_to_layouts = is_input(field.name) && graph[node].has_script::<Examination>();
                let is_for_level =
                    !is_level && node == root && (is_input(field.name) || field.name.starts_with("subject"));
                let is_optional = field.tag == OPTIONAL || is_left_to_layouts || is_for_level;
                if !is_optional && (handles.is_empty() || handles.iter().any(|handle| handle.is_none())) {
                    self.report(node, format!("the field \"{}\" is empty", field.display_name));
                } else if handles.iter().any(|&handle| handle.is_some() && !graph.is_valid_handle(handle)) {
                    self.report(node, format!("the field \"{}\" names a node that is gone", field.display_name));
                }
            });
        }
    }
}
