//! A list of parts, with its tabs and its search.

use super::layout::PaletteWidgets;
use crate::canvas::{colour_of, Board};
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::language::{folded, named, translated};
use spellcraft::library::{same_name, Node, Subject};
use spellcraft::tr;
use spellcraft::words::Category;
use strum::VariantArray;

/// A longer list is cut off. Searching reaches the rest.
const MOST_LISTED: usize = 100;

#[derive(Clone)]
pub struct Item {
    pub node: Node,
    name: String,
    help: String,
    /// None for a saved spell.
    category: Option<Category>,
    icon: Option<TextureResource>,
}

impl Item {
    pub fn help(&self) -> String {
        tr!("name-and-text", name = self.name, text = self.help)
    }
}

#[derive(Default)]
pub struct Palette {
    pub search: String,
    /// The place of the open tab. The one past the categories is the saved spells.
    pub tab: usize,
    /// The row that Enter takes.
    pub chosen: usize,
}

impl Palette {
    /// What the search finds, or with none typed, what is under the tab.
    pub fn items(&self, board: &Board) -> Vec<Item> {
        let (search, desk) = (folded(&self.search), board.bench.desk());
        let words =
            board.bench.words().search(&search).into_iter().filter(|word| !board.locked.contains(&word.id)).map(
                |word| Item {
                    node: Board::new_node(word),
                    name: word.shown_name().into(),
                    help: word.shown_help().into(),
                    category: Some(word.category()),
                    icon: board.icons.get(&word.id).cloned(),
                },
            );
        let spells = desk
            .library
            .spells()
            .filter(|spell| {
                [&spell.name, translated("spell", &spell.name)].iter().any(|name| folded(name).contains(&search))
                    && !same_name(&spell.name, &desk.name)
            })
            .map(|spell| Item {
                node: Node::new(Subject::Ref(spell.name.clone())),
                name: translated("spell", &spell.name).into(),
                help: tr!("editor-saved-spell-cast").into(),
                category: None,
                icon: board.icons.get("ref").cloned(),
            });
        let is_listed = |item: &Item| !search.is_empty() || item.category.as_ref() == Category::VARIANTS.get(self.tab);
        words.chain(spells).filter(is_listed).take(MOST_LISTED).collect()
    }

    /// Returns the row under the cursor, or else the one that Enter would take.
    pub fn refresh(
        &mut self,
        ui: &mut UserInterface,
        panel: &mut PaletteWidgets,
        items: Vec<Item>,
        [marks_choice, is_in_trial]: [bool; 2],
    ) -> Option<Item> {
        let search = panel.search.typed(ui);
        if search != self.search {
            (self.search, self.chosen) = (search, 0);
        }
        let is_searching = !self.search.trim().is_empty();
        panel.prompt.show(ui, self.search.is_empty());
        panel.tabs.fill(ui, 0..=Category::VARIANTS.len(), |ui, tab, place| {
            let group = Category::VARIANTS.get(place).copied();
            tab.swatch.set_colour(ui, colour_of(group));
            tab.label.set(ui, named("tab", group.map_or("spell", Into::into)));
            tab.picked.show(ui, place == self.tab && !is_searching);
        });
        let reason = match (is_searching, Category::VARIANTS.get(self.tab)) {
            (true, _) => tr!("editor-nothing-know-matches"),
            (false, Some(_)) if is_in_trial => tr!("editor-none-allowed-trial"),
            (false, Some(_)) => tr!("editor-none-yet-cast"),
            (false, None) => tr!("editor-no-other-spell"),
        };
        panel.empty.say(ui, items.is_empty().then_some(reason));
        let mut pointed_at = None;
        panel.items.fill(ui, items.into_iter().enumerate(), |ui, row, (place, item)| {
            let is_chosen = place == self.chosen && (marks_choice || is_searching);
            if row.is_pointed_at(ui) || (is_chosen && pointed_at.is_none()) {
                pointed_at = Some(item.clone());
            }
            row.picked.show(ui, is_chosen);
            row.swatch.set_colour(ui, colour_of(item.category));
            row.icon.set(ui, item.icon.as_ref());
            row.name.set(ui, &item.name);
        });
        pointed_at
    }
}
