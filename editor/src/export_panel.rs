//! The Export pack panel.

use crate::{open_scene::OpenScene, picture, widgets};
use designer::export;
use designer::lineage::{self, FOLDER};
use fyrox::core::log::Log;
use fyrox::gui::{
    message::UiMessage,
    text::TextMessage,
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::WidgetBuilder,
    window::Window,
    Orientation, UiNode, VerticalAlignment,
};
use fyroxed_base::Editor;
use marginalia::levels::{is_level, ProjectRegistry};
use marginalia::prelude::*;
use marginalia::sim::gameplay::Loader;
use spellcraft::pack::{id_of, EXTENSION};
use std::path::{Path, PathBuf};

pub struct ExportPanel {
    window: Handle<Window>,
    name: Handle<TextBox>,
    export: Handle<UiNode>,
    export_new: Handle<UiNode>,
    outcome: Handle<UiNode>,
}

fn open_level(editor: &Editor) -> Result<PathBuf, String> {
    let path = OpenScene::of(editor).ok_or("Open a level first.")?.path.ok_or("Save the level first.")?;
    is_level(path).then(|| path.into()).ok_or_else(|| "This is a prefab. Open a level.".into())
}

/// The name of the pack that a level was last exported in. With none, its title.
fn usual_name(level: &Path, editor: &Editor) -> String {
    let cards = [export::card_of(level, &editor.engine.resource_manager)];
    let earlier = lineage::earlier(None, &cards, &ProjectRegistry::read().unwrap_or_default());
    earlier.map_or_else(|| cards[0].title.clone(), |pack| pack.title)
}

impl ExportPanel {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let name = TextBoxBuilder::new(WidgetBuilder::new().with_height(26.0).with_uniform_margin(4.0))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let about = "The pack holds this level and each of yours that its mirrors lead to. Once it has been exported, players get the next as an update, under any name.";
        let (export, outcome) = (widgets::button("Export", 120.0, ctx), widgets::label("", ctx));
        let export_new = widgets::button("Export as a new pack", 160.0, ctx);
        let buttons = widgets::stack(Orientation::Horizontal, [export, export_new], ctx);
        let content =
            widgets::stack(Orientation::Vertical, [widgets::label(about, ctx), name.to_base(), buttons, outcome], ctx);
        let content = widgets::scrolling(content, WidgetBuilder::new(), ctx);
        Self {
            window: widgets::window("Export pack", [480.0, 300.0], content, editor),
            name,
            export,
            export_new,
            outcome,
        }
    }

    pub fn open(&self, editor: &Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.name, TextMessage::Text(usual_name(&open_level(editor)?, editor)));
        widgets::set_text(self.outcome, "", ui);
        widgets::open(self.window, ui);
        Ok(())
    }

    pub fn on_message(&self, message: &UiMessage, editor: &mut Editor) {
        if let Some(button) =
            widgets::clicked(message).filter(|&button| [self.export, self.export_new].contains(&button))
        {
            let outcome = self
                .export(button == self.export_new, editor)
                .unwrap_or_else(|problem| format!("Nothing was exported.\n{problem}"));
            widgets::set_text(self.outcome, outcome, editor.engine.user_interfaces.first());
        }
    }

    fn export(&self, is_new: bool, editor: &mut Editor) -> Result<String, String> {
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
        let file = PathBuf::from(format!("{FOLDER}/{}.{EXTENSION}", name.trim()));
        if is_new && file.exists() {
            return Err(format!("{} is another pack. Give the new one a name of its own.", file.display()));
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
