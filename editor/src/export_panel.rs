//! The Export pack panel.

use crate::{open_scene::OpenScene, picture, widgets};
use designer::export;
use fyrox::gui::{
    message::UiMessage,
    text::TextMessage,
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::WidgetBuilder,
    window::Window,
    Orientation, UiNode, VerticalAlignment,
};
use fyroxed_base::Editor;
use marginalia::{
    engine::prelude::*,
    gameplay::Loader,
    levels::{card_of, is_level, Pack},
};
use spellcraft::pack::{id_of, EXTENSION};
use std::path::{Path, PathBuf};

/// Beside `data/`.
const FOLDER: &str = "packs";

pub struct ExportPanel {
    window: Handle<Window>,
    name: Handle<TextBox>,
    export: Handle<UiNode>,
    outcome: Handle<UiNode>,
}

fn open_level(editor: &Editor) -> Result<PathBuf, String> {
    let path = OpenScene::of(editor).ok_or("Open a level first.")?.path.ok_or("Save the level first.")?;
    is_level(path).then(|| path.into()).ok_or_else(|| "This is a prefab. Open a level.".into())
}

/// The name of the pack that a level was last exported in, since that name makes the next an update. With none, its title.
fn usual_name(level: &Path, editor: &Editor) -> String {
    let (card, _) =
        card_of(level, &std::fs::read_to_string(level).unwrap_or_default(), &editor.engine.resource_manager);
    let mut files: Vec<_> = std::fs::read_dir(FOLDER).into_iter().flatten().flatten().collect();
    files.sort_by_key(|file| file.metadata().and_then(|about| about.modified()).ok());
    let mut packs = files.iter().rev().filter_map(|file| Pack::skim(Pack::bytes_of(&file.path()).ok()?).ok());
    packs
        .find(|pack| pack.manifest.levels.iter().any(|own| own.id == card.id))
        .map_or(card.title, |pack| pack.manifest.title)
}

impl ExportPanel {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let name = TextBoxBuilder::new(WidgetBuilder::new().with_height(26.0).with_uniform_margin(4.0))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let about = "The pack holds this level and each of yours that its mirrors lead to. Keep its name, and players get it as an update.";
        let (export, outcome) = (widgets::button("Export", 120.0, ctx), widgets::label("", ctx));
        let content =
            widgets::stack(Orientation::Vertical, [widgets::label(about, ctx), name.to_base(), export, outcome], ctx);
        let content = widgets::scrolling(content, WidgetBuilder::new(), ctx);
        Self { window: widgets::window("Export pack", [480.0, 300.0], content, editor), name, export, outcome }
    }

    pub fn open(&self, editor: &Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.name, TextMessage::Text(usual_name(&open_level(editor)?, editor)));
        widgets::set_text(self.outcome, "", ui);
        widgets::open(self.window, ui);
        Ok(())
    }

    pub fn on_message(&self, message: &UiMessage, editor: &mut Editor) {
        if widgets::clicked(message) == Some(self.export) {
            let outcome = self.export(editor).unwrap_or_else(|problem| format!("Nothing was exported.\n{problem}"));
            widgets::set_text(self.outcome, outcome, editor.engine.user_interfaces.first());
        }
    }

    fn export(&self, editor: &mut Editor) -> Result<String, String> {
        // Without what Windows bars from a file's name.
        let name = editor.engine.user_interfaces.first()[self.name]
            .text()
            .replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "");
        if id_of(&name).is_empty() {
            return Err("Give the pack a name.".into());
        }
        let unsaved =
            editor.scenes.iter().filter(|entry| entry.has_unsaved_changes).find_map(|entry| entry.path.as_ref());
        if let Some(unsaved) = unsaved {
            return Err(format!("Save {} first.", unsaved.display()));
        }
        let loader = Loader::of(&editor.engine);
        loader.resources.update_or_load_registry();
        let levels = export::joined_levels(&open_level(editor)?, &loader)?;
        export::check_levels(&levels, &loader)?;
        levels.iter().try_for_each(|level| picture::take(level, &mut editor.engine))?;
        loader.resources.update_or_load_registry();
        let file = format!("{FOLDER}/{}.{EXTENSION}", name.trim());
        let notes = export::export(&levels, file.as_ref(), None, &loader.resources)?;
        Ok(format!("{file}: {}", notes.join("\n")))
    }
}
