//! The Spell graph panel: the game's own spell editor, on a spell file.

use crate::widgets;
use fyrox::core::futures::executor::block_on;
use fyrox::gui::{
    dropdown_list::{DropdownListBuilder, DropdownListMessage},
    grid::{Column, GridBuilder, Row},
    message::UiMessage,
    utils::make_dropdown_list_option,
    widget::{WidgetBuilder, WidgetMessage},
    window::Window,
    Orientation, UiNode, UserInterface,
};
use fyroxed_base::Editor;
use marginalia::prelude::*;
use marginalia::screens::{FileEditor, SCREENS};
use marginalia::sim::{
    gameplay::Loader,
    spells::{Catalogue, SpellFile},
};
use spellcraft::library::Library;
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = "data/spells";

pub struct GraphPanel {
    window: Handle<Window>,
    content: Handle<UiNode>,
    picker: Handle<UiNode>,
    new_file: Handle<UiNode>,
    status: Handle<UiNode>,
    files: Vec<PathBuf>,
    /// Made when the panel is first opened.
    screen: Option<FileEditor>,
    /// The open file, with the bytes and the spells that it had when last read or written.
    open: Option<(PathBuf, Vec<u8>, Library)>,
}

impl GraphPanel {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let picker = DropdownListBuilder::new(WidgetBuilder::new().with_width(300.0).with_uniform_margin(2.0))
            .with_close_on_selection(true)
            .build(ctx)
            .to_base();
        let (new_file, status) = (widgets::button("New file", 90.0, ctx), widgets::label("", ctx));
        let bar = widgets::stack(Orientation::Horizontal, [picker, new_file, status], ctx);
        let content = GridBuilder::new(WidgetBuilder::new().with_child(bar))
            .add_rows(vec![Row::strict(30.0), Row::stretch()])
            .add_column(Column::stretch())
            .build(ctx)
            .to_base();
        let window = widgets::window("Spell graph", [1200.0, 720.0], content, editor);
        Self { window, content, picker, new_file, status, files: Vec::new(), screen: None, open: None }
    }

    pub fn open(&mut self, editor: &mut Editor) -> Result<(), String> {
        if self.screen.is_none() {
            let engine = &mut editor.engine;
            let loading = UserInterface::load_from_file(
                SCREENS,
                engine.widget_constructors.clone(),
                engine.dyn_type_constructors.clone(),
                engine.resource_manager.clone(),
            );
            let (screens, _) = block_on(loading).map_err(|error| format!("cannot load {SCREENS}: {error}"))?;
            let ui = engine.user_interfaces.first_mut();
            let screen = FileEditor::copy(&screens, ui).map_err(|error| error.kind.to_string())?;
            ui.send_many(screen.root(), [WidgetMessage::Row(1), WidgetMessage::LinkWith(self.content)]);
            self.screen = Some(screen);
        }
        widgets::open(self.window, editor.engine.user_interfaces.first());
        self.list_files(self.open.as_ref().map(|open| open.0.clone()), editor);
        Ok(())
    }

    fn list_files(&mut self, wanted: Option<PathBuf>, editor: &mut Editor) {
        let files =
            walkdir::WalkDir::new("data").sort_by_file_name().into_iter().flatten().map(|entry| entry.into_path());
        self.files = files.filter(|file| file.extension() == Some("json".as_ref())).collect();
        let ui = editor.engine.user_interfaces.first_mut();
        let items = self
            .files
            .iter()
            .map(|file| make_dropdown_list_option(&mut ui.build_ctx(), &file.display().to_string()))
            .collect();
        let chosen = self.files.iter().position(|file| Some(file) == wanted.as_ref()).unwrap_or(0);
        ui.send_many(self.picker, [DropdownListMessage::Items(items), DropdownListMessage::Selection(Some(chosen))]);
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &mut Editor) -> Result<(), String> {
        if widgets::clicked(message) == Some(self.new_file) {
            let path = (1..)
                .map(|number| Path::new(FOLDER).join(format!("spells-{number}.json")))
                .find(|path| !path.exists())
                .unwrap_or_default();
            fs::write(&path, Library::default().write())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
            self.list_files(Some(path), editor);
        } else if let Some(&DropdownListMessage::Selection(Some(place))) = message.data_from(self.picker) {
            if let Some(path) =
                self.files.get(place).filter(|&path| self.open.as_ref().is_none_or(|open| open.0 != *path)).cloned()
            {
                let result = self.read(&path, editor);
                self.tell(result.map(|()| "Saving, renaming or deleting a spell writes the file."), editor);
            }
        }
        let ui = editor.engine.user_interfaces.first_mut();
        self.screen
            .as_mut()
            .map_or(Ok(()), |screen| screen.on_message(message, ui))
            .map_err(|error| error.kind.to_string())
    }

    fn read(&mut self, path: &Path, editor: &mut Editor) -> Result<(), String> {
        let (loader, screen) = (Loader::of(&editor.engine), self.screen.as_mut().ok_or("the panel is not open")?);
        let ui = editor.engine.user_interfaces.first_mut();
        // A file that cannot be read is not offered for editing, so that it is never overwritten.
        self.open = None;
        ui.send(screen.root(), WidgetMessage::Visibility(false));
        let bytes = fs::read(path).map_err(|error| error.to_string())?;
        let (library, _loaded) = (SpellFile::read(&bytes)?, block_on(loader.parts()));
        screen
            .open(ui, &Catalogue::find(&loader.resources, |_| {}), library.clone())
            .map_err(|error| error.kind.to_string())?;
        self.open = Some((path.into(), bytes, library));
        Ok(())
    }

    pub fn update(&mut self, editor: &mut Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first_mut();
        let (Some(screen), Some((path, bytes, written)), true) =
            (&mut self.screen, &mut self.open, widgets::is_open(self.window, ui))
        else {
            return Ok(());
        };
        let library = screen.refresh(ui).map_err(|error| error.kind.to_string())?;
        if *library != *written {
            written.clone_from(&library);
            let result = write(path, bytes, &library);
            self.tell(result.map(|()| "Written."), editor);
        }
        Ok(())
    }

    fn tell(&self, result: Result<&str, String>, editor: &Editor) {
        widgets::set_text(
            self.status,
            result.map_or_else(|problem| format!("Not done: {problem}"), str::to_owned),
            editor.engine.user_interfaces.first(),
        );
    }
}

/// Replaces a spell file whole or not at all, and only if it still holds `bytes`.
pub fn write(path: &Path, bytes: &mut Vec<u8>, library: &Library) -> Result<(), String> {
    if fs::read(path).is_ok_and(|now| now != *bytes) {
        return Err("another program has changed the file. Copy your spell as text, choose another file, and then this one again.".into());
    }
    let text = library.write();
    SpellFile::read(text.as_bytes()).map_err(|problem| format!("the file could not be read back: {problem}"))?;
    designer::files::write(path, text.as_bytes())?;
    *bytes = text.into_bytes();
    Ok(())
}
