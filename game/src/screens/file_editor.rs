//! The spell editor outside the game, working on a file's spells.

use super::{click::Clicks, editor::Editor, panel::Panel};
use crate::{engine::prelude::*, spells::Catalogue};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UiNode, UserInterface};
use spellcraft::library::Library;
use std::sync::Arc;

pub struct FileEditor {
    root: Handle<UiNode>,
    editor: Editor,
    clicks: Clicks,
}

impl FileEditor {
    /// Copies the editor's widgets out of the game's screens.
    pub fn copy(screens: &UserInterface, into: &mut UserInterface) -> Result<Self, GameError> {
        let (original, _) =
            screens.find_by_name_from_root("editor").ok_or_else(|| GameError::str("the screens have no editor"))?;
        let (root, _) = screens.copy_node_to(original, into, &mut |_, _, _| {});
        let mut screen = Panel::at(into, root);
        // There is no wand to equip here.
        ["resume", "keys", "keys-title"].into_iter().try_for_each(|name| screen.shown_if(name, false).map(|_| ()))?;
        Ok(Self { root, editor: Editor::default(), clicks: Clicks::default() })
    }

    pub fn root(&self) -> Handle<UiNode> {
        self.root
    }

    pub fn open(&mut self, ui: &mut UserInterface, catalogue: &Catalogue, library: Library) -> GameResult {
        ui.send(self.root, WidgetMessage::Visibility(true));
        self.editor.open_file(Panel::at(ui, self.root), catalogue, library)
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> GameResult {
        if !ui.is_valid_handle(message.destination()) || !ui.has_descendant_or_equal(message.destination(), self.root) {
            return Ok(());
        }
        let click = self.clicks.read(message, ui);
        self.editor.on_message(Panel::at(ui, self.root), message, click)
    }

    /// Call each frame. Returns the library as it stands.
    pub fn refresh(&mut self, ui: &mut UserInterface) -> Result<Arc<Library>, GameError> {
        self.editor.refresh(Panel::at(ui, self.root))?;
        Ok(Panel::at(ui, self.root).board()?.bench.desk().library.clone())
    }
}
