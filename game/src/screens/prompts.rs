//! Lists of controls and what they do.

use crate::{
    widgets::{widgets, Label, List, Widget},
    world::{Action, World},
};
use fyrox::gui::UserInterface;

widgets! {
    pub(crate) struct Prompt: Widget { pub key: Label, pub deed: Label }
}

impl List<Prompt> {
    pub fn prompt(&mut self, ui: &mut UserInterface, prompts: &[(Action, &str)], world: &World) {
        self.fill(ui, prompts, |ui, row, &(action, deed)| {
            row.key.set(ui, world.label(action));
            row.deed.set(ui, deed);
        });
    }
}
