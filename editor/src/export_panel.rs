//! The Export pack panel.

use crate::open_scene::{open_level, OpenScene};
use crate::{edit_script::edit_script, picture, saving, widgets};
use designer::export;
use designer::lineage::{self, FOLDER};
use fyrox::core::log::Log;
use fyrox::gui::{
    message::UiMessage,
    text::TextMessage,
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
    window::Window,
    Orientation, UiNode, VerticalAlignment,
};
use fyroxed_base::{message::Message, Editor};
use marginalia::levels::{LevelCard, ProjectRegistry, TEMPLATES};
use marginalia::prelude::*;
use marginalia::sim::gameplay::Loader;
use spellcraft::pack::{id_of, EXTENSION};
use std::path::{Path, PathBuf};

pub struct ExportPanel {
    window: Handle<Window>,
    title: Handle<TextBox>,
    author: Handle<TextBox>,
    /// Set while the levels are being saved, to whether it is to be a new pack.
    waiting: Option<bool>,
    has_saved: bool,
    export: Handle<UiNode>,
    export_new: Handle<UiNode>,
    outcome: Handle<UiNode>,
}

/// Whether a level still has the title that it was made with.
fn is_untitled(title: &str, editor: &Editor) -> bool {
    let usual = |template: &str| export::card_of(template.as_ref(), &editor.engine.resource_manager).title;
    title.trim().is_empty() || TEMPLATES.iter().any(|(_, template)| usual(template) == title)
}

/// The title and the author of the pack that a level was last exported in. With none, its own, and the last pack's author.
fn usual_names(level: &Path, editor: &Editor) -> [String; 2] {
    let cards = [export::card_of(level, &editor.engine.resource_manager)];
    let project = ProjectRegistry::read().unwrap_or_default();
    let card =
        OpenScene::of(editor).and_then(|scene| scene.find::<LevelCard>()).map(|own| own.1.clone()).unwrap_or_default();
    let title = Some(card.title.clone_inner()).filter(|title| !is_untitled(title, editor));
    let author = Some(card.author.clone_inner()).filter(|author| !author.trim().is_empty());
    let last_author = project.packs().next_back().map(|pack| pack.author);
    [lineage::earlier(None, &cards, &project).map(|pack| pack.title).or(title), author.or(last_author)]
        .map(Option::unwrap_or_default)
}

impl ExportPanel {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let [title, author] = [0, 1].map(|place| {
            let widget = WidgetBuilder::new().with_height(26.0).with_uniform_margin(4.0).with_tab_index(Some(place));
            TextBoxBuilder::new(widget)
                .with_text_commit_mode(TextCommitMode::Immediate)
                .with_vertical_text_alignment(VerticalAlignment::Center)
                .build(ctx)
        });
        let about = "The pack holds this level and each of yours that its mirrors lead to. Once it has been exported, players get the next as an update, under any title.";
        let (export, outcome) = (widgets::button("Export", 120.0, ctx), widgets::label("", ctx));
        let export_new = widgets::button("Export as a new pack", 160.0, ctx);
        let buttons = widgets::stack(Orientation::Horizontal, [export, export_new], ctx);
        let [about, above_title, above_author] = [about, "Title", "Author"].map(|text| widgets::label(text, ctx));
        let rows = [about, above_title, title.to_base(), above_author, author.to_base(), buttons, outcome];
        let content = widgets::stack(Orientation::Vertical, rows, ctx);
        let content = widgets::scrolling(content, WidgetBuilder::new(), ctx);
        Self {
            window: widgets::window("Export pack", [480.0, 360.0], content, editor),
            title,
            author,
            waiting: None,
            has_saved: false,
            export,
            export_new,
            outcome,
        }
    }

    pub fn open(&self, editor: &Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        for (field, text) in [self.title, self.author].into_iter().zip(usual_names(&open_level(editor)?, editor)) {
            ui.send(field, TextMessage::Text(text));
        }
        widgets::set_text(self.outcome, "", ui);
        widgets::open(self.window, ui);
        ui.send(self.title, WidgetMessage::Focus);
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.is_some()
    }

    fn show(&self, outcome: Result<String, String>, editor: &Editor) {
        let text = outcome.unwrap_or_else(|problem| format!("Nothing was exported.\n{problem}"));
        widgets::set_text(self.outcome, text, editor.engine.user_interfaces.first());
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &Editor) {
        if let Some(button) = widgets::clicked(message).filter(|own| [self.export, self.export_new].contains(own)) {
            let begun = self.sign(editor);
            self.waiting = begun.is_ok().then_some(button == self.export_new);
            self.show(begun.map(|()| "Saving, checking and playing the levels.".into()), editor);
        }
    }

    /// Call before the editor handles a frame's messages, unless the pars are still being filled in.
    pub fn update(&mut self, editor: &mut Editor) {
        let Some(is_new) = self.waiting else { return };
        if !std::mem::replace(&mut self.has_saved, true) {
            return saving::save_changed(editor);
        }
        (self.waiting, self.has_saved) = (None, false);
        self.show(self.export(is_new, editor), editor);
    }

    /// The title without what Windows bars from a file's name.
    fn name(&self, editor: &Editor) -> String {
        editor.engine.user_interfaces.first()[self.title]
            .text()
            .replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "")
    }

    /// Gives the open level's card the author, and the title unless it has one of its own.
    fn sign(&self, editor: &Editor) -> Result<(), String> {
        let [title, author] =
            [self.title, self.author].map(|own| editor.engine.user_interfaces.first()[own].text().trim().to_owned());
        if id_of(&self.name(editor)).is_empty() {
            return Err("Give the pack a title.".into());
        }
        let scene = open_level(editor).map(|_| OpenScene::of(editor))?;
        let Some(((node, card), graph)) = scene.and_then(|scene| Some((scene.find::<LevelCard>()?, scene.graph)))
        else {
            return Ok(());
        };
        let title = if is_untitled(&card.title, editor) { title } else { card.title.clone_inner() };
        if (&title, &author) != (&card.title, &card.author) {
            let sign = |card: &mut LevelCard| (*card.title, *card.author) = (title, author);
            edit_script("Sign Level", graph, node, sign)
                .into_iter()
                .for_each(|own| editor.message_sender.send(Message::DoCommand(own)));
        }
        Ok(())
    }

    fn export(&self, is_new: bool, editor: &mut Editor) -> Result<String, String> {
        let name = self.name(editor);
        let unsaved =
            editor.scenes.iter().filter(|entry| entry.has_unsaved_changes).find_map(|entry| entry.path.as_ref());
        if let Some(unsaved) = unsaved {
            return Err(format!("{} could not be saved.", unsaved.display()));
        }
        let file = PathBuf::from(format!("{FOLDER}/{}.{EXTENSION}", name.trim()));
        if is_new && file.exists() {
            return Err(format!("{} is another pack. Give the new one a title of its own.", file.display()));
        }
        let loader = Loader::of(&editor.engine);
        loader.resources.update_or_load_registry();
        let levels = export::joined_levels(&open_level(editor)?, &loader)?;
        export::check_levels(&levels, &loader)?;
        levels.iter().try_for_each(|level| picture::take(level, &mut editor.engine))?;
        loader.resources.update_or_load_registry();
        let notes = export::export(&levels, &file, export::Options { version: None, is_new }, &loader.resources);
        // The engine that has played the pack has turned these off.
        Log::enable_writing_to_stdout(true);
        Log::set_log_info(true);
        Ok(format!("{}: {}", file.display(), notes?.join("\n")))
    }
}
