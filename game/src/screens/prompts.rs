//! Lists of controls and what they do.

use crate::sim::world::{Action, World};
use crate::widgets::{widgets, Label, List, Widget};
use fyrox::gui::UserInterface;

widgets! {
    pub(crate) struct Prompt: Widget { pub key: Label, pub deed: Label }
}

impl List<Prompt> {
    pub fn prompt(&mut self, ui: &mut UserInterface, prompts: &[(Action, &str)], world: &World) {
        // The buttons on the screen say it all.
        self.fill(ui, prompts.iter().filter(|_| !world.is_touched()), |ui, row, &(action, deed)| {
            row.key.set(ui, world.label(action));
            row.deed.set(ui, deed);
        });
    }
}
