//! Changes a node's script, as a step that can be undone.

use fyrox::scene::graph::Graph;
use fyroxed_base::command::{Command, CommandContext, CommandTrait};
use fyroxed_base::scene::commands::GameSceneContext;
use marginalia::prelude::*;

#[derive(Debug)]
struct EditScript<T> {
    name: &'static str,
    node: Handle<Node>,
    /// The script as the node does not have it at present.
    other: T,
}

/// None if the node has no such script.
pub fn edit_script<T: ScriptTrait + Clone>(
    name: &'static str,
    graph: &Graph,
    node: Handle<Node>,
    change: impl FnOnce(&mut T),
) -> Option<Command> {
    let mut other = graph.try_get_script_of::<T>(node).ok()?.clone();
    change(&mut other);
    Some(Command::new(EditScript { name, node, other }))
}

impl<T: ScriptTrait> CommandTrait for EditScript<T> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Ok(script) = context.get_mut::<GameSceneContext>().scene.graph.try_get_script_of_mut::<T>(self.node) {
            std::mem::swap(script, &mut self.other);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
