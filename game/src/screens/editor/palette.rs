//! The lists of parts: the one beside the canvas, and the one that opens on it.

use super::Editor;
use crate::{
    canvas::{colour_of, Board, Offer},
    engine::prelude::*,
    screens::{
        click::{Click, Press},
        panel::Panel,
    },
};
use fyrox::resource::texture::TextureResource;
use spellcraft::{
    library::{same_name, Node, Subject},
    words::Category,
};
use strum::VariantArray;

/// A longer list is cut off. Searching reaches the rest.
const MOST_LISTED: usize = 100;

#[derive(Clone)]
struct Item {
    node: Node,
    name: String,
    help: String,
    /// None for a saved spell.
    category: Option<Category>,
    icon: Option<TextureResource>,
}

#[derive(Default)]
pub struct Palette {
    search: String,
    /// The place of the open tab. The one past the categories is the saved spells.
    tab: usize,
    /// The row that Enter takes.
    chosen: usize,
}

impl Palette {
    /// What the search finds, or with none typed, what is under the tab.
    fn items(&self, board: &Board) -> Vec<Item> {
        let (search, desk) = (self.search.trim().to_lowercase(), board.bench.desk());
        let words =
            board.bench.words().search(&search).into_iter().filter(|word| !board.locked.contains(&word.id)).map(
                |word| Item {
                    node: Board::new_node(word),
                    name: word.name.clone(),
                    help: word.help.clone(),
                    category: Some(word.category()),
                    icon: board.icons.get(&word.id).cloned(),
                },
            );
        let spells = desk
            .library
            .spells()
            .filter(|spell| spell.name.to_lowercase().contains(&search) && !same_name(&spell.name, &desk.name))
            .map(|spell| Item {
                node: Node::new(Subject::Ref(spell.name.clone())),
                name: spell.name.clone(),
                help: "A saved spell, cast as if its nodes stood here.".into(),
                category: None,
                icon: board.icons.get("ref").cloned(),
            });
        let is_listed = |item: &Item| !search.is_empty() || item.category.as_ref() == Category::VARIANTS.get(self.tab);
        words.chain(spells).filter(is_listed).take(MOST_LISTED).collect()
    }

    /// Returns the help of the row under the cursor.
    fn refresh(&mut self, mut panel: Panel, items: Vec<Item>, marks_choice: bool) -> Result<Option<String>, GameError> {
        let search = panel.typed("search")?;
        if search != self.search {
            (self.search, self.chosen) = (search, 0);
        }
        let is_searching = !self.search.trim().is_empty();
        panel.shown_if("prompt", self.search.is_empty())?;
        panel.child("tabs")?.rows(0..=Category::VARIANTS.len(), |mut tab, place| {
            tab.set_colour("swatch", colour_of(Category::VARIANTS.get(place).copied()))?;
            tab.shown_if("picked", place == self.tab && !is_searching).map(|_| ())
        })?;
        if let Some(mut empty) = panel.shown_if("empty", items.is_empty())? {
            let reason = match (is_searching, Category::VARIANTS.get(self.tab)) {
                (true, _) => "Nothing that you know matches.",
                (false, Some(_)) => "None yet. Cast from a book to discover some.",
                (false, None) => "No other spell is saved.",
            };
            empty.set_text("empty", reason)?;
        }
        let mut help = None;
        panel.child("items")?.rows(items.into_iter().enumerate(), |mut row, (place, item)| {
            let is_chosen = place == self.chosen && (marks_choice || is_searching);
            if row.is_pointed_at() || (is_chosen && help.is_none()) {
                help = Some(format!("{}: {}", item.name, item.help));
            }
            row.shown_if("picked", is_chosen)?;
            row.set_colour("swatch", colour_of(item.category))?;
            row.set_picture("icon", item.icon.as_ref())?;
            row.set_text("name", &item.name)
        })?;
        Ok(help)
    }
}

impl Editor {
    pub(super) fn open_popup(&mut self, offer: Offer, screen: &mut Panel) -> GameResult {
        let board = screen.board()?;
        // After a shape, an effect is the likeliest want.
        let has_shape = board
            .bench
            .verdict()
            .spell
            .as_ref()
            .is_some_and(|spell| spell.stages().last().is_some_and(|stage| stage.shape.is_some()));
        let at = board.to_view(offer.at);
        self.popup = Some((offer, Palette { tab: usize::from(has_shape), ..Palette::default() }));
        let popup = screen.child("popup")?;
        popup.place_within_parent(at);
        popup.set_typed("search", "")?;
        popup.focus("search")
    }

    pub(super) fn refresh_palettes(&mut self, screen: &mut Panel) -> Result<Option<String>, GameError> {
        let items = self.palette.items(screen.board()?);
        let help = self.palette.refresh(screen.child("palette")?, items, false)?;
        let items = self.popup.as_ref().map(|(_, popup)| screen.board().map(|board| popup.items(board))).transpose()?;
        match (screen.shown_if("popup", self.popup.is_some())?, &mut self.popup, items) {
            (Some(panel), Some((_, popup)), Some(items)) => popup.refresh(panel, items, true),
            _ => Ok(help),
        }
    }

    /// Returns whether the click was on a palette.
    pub(super) fn click_palettes(&mut self, screen: &mut Panel, click: &Click) -> Result<bool, GameError> {
        let (offer, palette, name) = match &mut self.popup {
            Some((offer, popup)) if click.is_within("popup") => (Some(*offer), popup, "popup"),
            _ if click.is_within("palette") => (None, &mut self.palette, "palette"),
            _ => return Ok(click.press != Press::Click),
        };
        // Keys can come faster than frames, so the search is read now.
        palette.search = screen.child(name)?.typed("search")?;
        let items = palette.items(screen.board()?);
        let taken = match (click.name.as_str(), click.press) {
            ("tab", Press::Click) => {
                (palette.tab, palette.chosen) = (click.row, 0);
                screen.child(name)?.set_typed("search", "")?;
                screen.child(name)?.focus("search")?;
                None
            }
            ("item", Press::Down) if offer.is_none() => {
                items
                    .get(click.row)
                    .map_or(Ok(()), |item| screen.board_mut().map(|board| board.carry(item.node.clone())))?;
                None
            }
            ("item", Press::Click) => items.get(click.row),
            ("search", Press::Enter) => items.get(palette.chosen),
            ("search", Press::Arrow(step)) => {
                palette.chosen = palette.chosen.saturating_add_signed(step).min(items.len().saturating_sub(1));
                None
            }
            _ => None,
        };
        if let Some(item) = taken {
            match offer {
                Some(offer) => screen.board_mut()?.accept(offer, item.node.clone()),
                None => screen.board_mut()?.append(item.node.clone()),
            }
            (self.popup, self.notice) = (None, None);
            screen.child(name)?.set_typed("search", "")?;
            screen.focus_canvas()?;
        }
        Ok(true)
    }
}
