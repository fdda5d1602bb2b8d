//! Lists of controls and what they do.

use crate::{
    widgets::{widgets, Label, List, Widget},
    world::World,
};
use fyrox::gui::UserInterface;
use spellcraft::action::Intent;

widgets! {
    pub(crate) struct Prompt: Widget { pub key: Label, pub deed: Label }
}

impl List<Prompt> {
    pub fn prompt(&mut self, ui: &mut UserInterface, prompts: &[(impl Into<Intent> + Copy, &str)], world: &World) {
        // The buttons on the screen say it all.
        self.fill(ui, prompts.iter().filter(|_| !world.session.is_touched), |ui, row, &(intent, deed)| {
            let key = match intent.into() {
                Intent::Action(action) => world.label(action),
                Intent::Order(order) => world.order_label(order),
                _ => "",
            };
            row.key.set(ui, key);
            row.deed.set(ui, deed);
        });
    }
}
