//! Handing the player a file, and taking one from them. The engine has only its own file browser.

use spellcraft::tr;
use std::{cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct Dialogs {
    opened: Rc<RefCell<Option<Result<String, String>>>>,
    /// While this is set, no dialog opens, as a test needs: what is handed over is put here, and a chosen pack is named here.
    pub tray: Option<String>,
}

impl Dialogs {
    /// The text of the file chosen after [`Self::open`], once there is one.
    pub fn take_opened(&mut self) -> Option<Result<String, String>> {
        self.opened.take()
    }

    pub(crate) fn hand_over(&mut self, name: &str, text: String) -> Result<String, String> {
        match &mut self.tray {
            Some(tray) => *tray = text,
            None => return Self::save(name, &text),
        }
        Ok(tr!("dialogs-exported-2", name))
    }
}

#[cfg(not(target_arch = "wasm32"))]
const TOWER_EXTENSION: &str = "json";

#[cfg(not(target_arch = "wasm32"))]
thread_local! {
    /// Knows the game's window, so that a dialog opens over it and not behind.
    static DIALOG: RefCell<rfd::FileDialog> = RefCell::default();
}

#[cfg(not(target_arch = "wasm32"))]
impl Dialogs {
    pub(crate) fn belong_to(window: &fyrox::window::Window) {
        DIALOG.set(rfd::FileDialog::new().set_parent(window));
    }

    /// With a filter, Windows adds its extension to a typed name before it asks about replacing a file.
    fn for_kind(extension: &str) -> rfd::FileDialog {
        let name = if extension == TOWER_EXTENSION { tr!("dialogs-towers") } else { tr!("dialogs-text") };
        DIALOG.with_borrow(Clone::clone).add_filter(name, &[extension])
    }

    /// Returns what to tell the player.
    pub fn save(name: &str, text: &str) -> Result<String, String> {
        let extension = name.rsplit('.').next().unwrap_or_default();
        let chosen = Self::for_kind(extension).set_file_name(name).save_file();
        write_export(chosen.ok_or(tr!("dialogs-no-file-chosen"))?, extension, text)
    }

    pub(crate) fn choose_pack(&self) -> Option<std::path::PathBuf> {
        let dialog = DIALOG
            .with_borrow(Clone::clone)
            .add_filter(tr!("dialogs-levels"), &[spellcraft::pack::EXTENSION, "zip", "txt"]);
        self.tray.as_ref().map_or_else(|| dialog.pick_file(), |named| Some(named.into()))
    }

    pub fn open(&mut self, most_bytes: usize) {
        let path = Self::for_kind(TOWER_EXTENSION).pick_file();
        let read = |path| super::read_text(std::fs::File::open(path)?, most_bytes);
        let text = path
            .map_or(Err(tr!("dialogs-no-file-chosen").into()), |path| read(path).map_err(|error| error.to_string()));
        self.opened.replace(Some(text));
    }
}

/// Import lists only files with the extension, and not every system's dialog adds it.
#[cfg(not(target_arch = "wasm32"))]
fn write_export(mut path: std::path::PathBuf, extension: &str, text: &str) -> Result<String, String> {
    if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        path.add_extension(extension);
        // The dialog has not asked about replacing this one.
        if path.exists() {
            return Err(tr!("dialogs-already", path = path.display()));
        }
    }
    std::fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(tr!("dialogs-exported", path = path.display()))
}

#[cfg(target_arch = "wasm32")]
impl Dialogs {
    pub fn save(name: &str, text: &str) -> Result<String, String> {
        super::host::download(name, text);
        Ok(tr!("dialogs-exported-look-downloads", name))
    }

    pub fn open(&mut self, most_bytes: usize) {
        let opened = self.opened.clone();
        wasm_bindgen_futures::spawn_local(async move {
            // Enough to tell that it is too large, even in UTF-16.
            let bytes =
                super::host::upload(most_bytes * 2 + 4).await.map_err(|_| tr!("dialogs-no-file-chosen").to_owned());
            let read = |bytes| super::read_text(&web_sys::js_sys::Uint8Array::new(&bytes).to_vec()[..], most_bytes);
            opened.replace(Some(bytes.and_then(|bytes| read(bytes).map_err(|error| error.to_string()))));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn an_export_gets_its_extension_and_replaces_only_the_file_that_was_chosen() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for (typed, written) in [("mine", "mine.json"), ("mine v1.2", "mine v1.2.json"), ("LOUD.JSON", "LOUD.JSON")] {
            write_export(path(typed), "json", "first").unwrap();
            assert_eq!(fs::read_to_string(path(written)).unwrap(), "first");
        }
        assert!(write_export(path("mine"), "json", "second").unwrap_err().ends_with("mine.json is there already"));
        assert_eq!(fs::read_to_string(path("mine.json")).unwrap(), "first");
        write_export(path("mine.json"), "json", "second").unwrap();
        assert_eq!(fs::read_to_string(path("mine.json")).unwrap(), "second");
    }
}
