//! The spell editor outside the game, working on a file's spells.

use super::editor::Editor;
use crate::{
    engine::{add_alphabets, prelude::*, Include},
    spells::Catalogue,
    widgets::{Bind, Clicks, Scope},
};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UiNode, UserInterface};
use spellcraft::library::Library;
use std::sync::Arc;

pub struct FileEditor {
    editor: Editor,
    clicks: Clicks,
}

impl FileEditor {
    /// Copies the editor's widgets out of the game's screens.
    pub fn copy(screens: &UserInterface, into: &mut UserInterface) -> Result<Self, GameError> {
        add_alphabets();
        let mut whole = screens.clone();
        Include::fill_all(&mut whole);
        let (original, _) =
            whole.find_by_name_from_root("editor").ok_or_else(|| GameError::str("the screens have no editor"))?;
        let (node, _) = whole.copy_node_to(original, into, &mut |_, _, _| {});
        let (scope, mut editor) = (Scope { ui: into, node, problems: &Default::default() }, Editor::default());
        editor.widgets = Bind::bind(scope);
        editor.widgets.show(into, false);
        editor.hide_wand(into);
        scope.outcome().map(|()| Self { editor, clicks: Clicks::default() })
    }

    pub fn root(&self) -> Handle<UiNode> {
        self.editor.widgets.handle()
    }

    pub fn open(&mut self, ui: &mut UserInterface, catalogue: &Catalogue, library: Library) -> GameResult {
        ui.send(self.root(), WidgetMessage::Visibility(true));
        self.editor.open_file(ui, catalogue, library)
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> GameResult {
        if !ui.is_valid_handle(message.destination()) || !ui.has_descendant_or_equal(message.destination(), self.root())
        {
            return Ok(());
        }
        let click = self.clicks.read(message, ui);
        self.editor.on_message(ui, message, click)
    }

    /// Call each frame. Returns the library as it stands.
    pub fn refresh(&mut self, ui: &mut UserInterface) -> Result<Arc<Library>, GameError> {
        self.editor.refresh(ui)?;
        Ok(self.editor.board(ui)?.bench.desk().library.clone())
    }
}
