//! The spell editor outside the game, working on a file's spells.

use super::{
    editor::{Editor, LibraryChange},
    overlay::QuestionBox,
};
use crate::gui::{Include, MissingLetters};
use crate::prelude::*;
use crate::sim::spells::Catalogue;
use crate::widgets::{Bind, Clicks, Scope};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UiNode, UserInterface};
use spellcraft::library::Library;
use std::sync::Arc;

pub struct FileEditor {
    editor: Editor,
    clicks: Clicks,
    question: QuestionBox,
    asked: Option<LibraryChange>,
    letters: MissingLetters,
}

impl FileEditor {
    /// Copies the editor's widgets out of the game's screens.
    pub fn copy(screens: &UserInterface, into: &mut UserInterface) -> Result<Self, GameError> {
        let mut whole = screens.clone();
        Include::fill_all(&mut whole);
        let mut copy = |name: &str| {
            let found = whole.find_by_name_from_root(name);
            let (original, _) = found.ok_or_else(|| GameError::str(format!("the screens have no {name}")))?;
            Ok::<_, GameError>(whole.copy_node_to(original, into, &mut |_, _, _| {}).0)
        };
        let (node, question) = (copy("editor")?, copy("question")?);
        into.link_nodes(question, node, false);
        let (scope, mut editor) = (Scope { ui: into, node, problems: &Default::default() }, Editor::default());
        editor.widgets = Bind::bind(scope);
        editor.widgets.show(into, false);
        editor.hide_wand(into);
        let question = Bind::bind(Scope { node: question, ..scope });
        scope.outcome().map(|()| Self {
            editor,
            clicks: Clicks::default(),
            question,
            asked: None,
            letters: MissingLetters::default(),
        })
    }

    pub fn root(&self) -> Handle<UiNode> {
        self.editor.widgets.handle()
    }

    pub fn open(&mut self, ui: &mut UserInterface, catalogue: &Catalogue, library: Library) -> GameResult {
        ui.send(self.root(), WidgetMessage::Visibility(true));
        self.asked = None;
        self.editor.open_file(ui, catalogue, library)
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> GameResult {
        if !ui.is_valid_handle(message.destination()) || !ui.has_descendant_or_equal(message.destination(), self.root())
        {
            return Ok(());
        }
        let click = self.clicks.read(message, ui);
        match click.as_ref().and_then(|click| self.question.answer(click)) {
            Some(goes_ahead) => match self.asked.take().filter(|_| goes_ahead) {
                Some(change) => self.editor.change_library(change, ui),
                None => self.editor.widgets.canvas.take_keys(ui),
            },
            None => self.editor.on_message(ui, message, click),
        }
    }

    /// Call each frame. Returns the library as it stands.
    pub fn refresh(&mut self, ui: &mut UserInterface) -> Result<Arc<Library>, GameError> {
        self.letters.fill_in(ui);
        self.editor.refresh(ui)?;
        if let Some((change, text)) = self.editor.question.take() {
            self.asked = Some(change);
            self.question.refresh(ui, &text, change.label());
            self.editor.widgets.canvas.give_up_keys(ui)?;
        }
        self.question.show(ui, self.asked.is_some());
        Ok(self.editor.board(ui)?.bench.desk().library.clone())
    }
}
