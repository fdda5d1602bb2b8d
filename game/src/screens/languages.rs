//! The buttons that choose a language. They show its tag, whose letters every player's font has.

use crate::prelude::*;
use crate::widgets::{widgets, Bind, Button, Click, Label, List, Scope, Widget};
use fyrox::gui::UserInterface;

widgets! {
    struct Widgets: Widget { name: Label, list: List<Choice> }
    struct Choice: Button { label: Label, picked: Widget }
}

#[derive(Default)]
pub(crate) struct LanguagePicker {
    widgets: Widgets,
    tags: Vec<String>,
}

impl Bind for LanguagePicker {
    fn bind(scope: Scope) -> Self {
        Self { widgets: Bind::bind(scope), tags: Vec::new() }
    }
}

impl LanguagePicker {
    /// The tag of the one that has been clicked.
    pub fn request(&self, click: &Click) -> Option<String> {
        self.widgets.list.find(|place, row| click.pick([(row, self.tags.get(place)?)])).cloned()
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, tags: &[String]) {
        let (chosen, main) =
            (spellcraft::language::chosen_tag(), |tag: &str| tag.split('-').next().map(str::to_uppercase));
        tags.clone_into(&mut self.tags);
        self.widgets.name.set(ui, tr!("language-name"));
        self.widgets.list.fill(ui, tags, |ui, row, tag| {
            let is_alone = tags.iter().filter(|other| main(other) == main(tag)).count() == 1;
            row.label.set(ui, &main(tag).filter(|_| is_alone).unwrap_or(tag.to_uppercase()));
            row.picked.show(ui, *tag == chosen);
        });
    }
}
