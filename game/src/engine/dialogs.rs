//! Handing the player a file, and taking one from them. The engine has only its own file browser.

use std::{cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct Dialogs {
    opened: Rc<RefCell<Option<Result<String, String>>>>,
}

impl Dialogs {
    /// The text of the file chosen after [`Self::open`], once there is one.
    pub fn take_opened(&mut self) -> Option<Result<String, String>> {
        self.opened.take()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Dialogs {
    /// Returns what to tell the player.
    pub fn save(name: &str, text: &str) -> Result<String, String> {
        let path = rfd::FileDialog::new().set_file_name(name).save_file().ok_or("no file was chosen")?;
        std::fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(format!("Exported to {}.", path.display()))
    }

    pub fn open(&mut self, most_bytes: usize) {
        let path = rfd::FileDialog::new().add_filter("Towers", &["json"]).pick_file();
        let read = |path| super::read_text(std::fs::File::open(path)?, most_bytes);
        let text = path.map_or(Err("no file was chosen".into()), |path| read(path).map_err(|error| error.to_string()));
        self.opened.replace(Some(text));
    }
}

#[cfg(target_arch = "wasm32")]
impl Dialogs {
    pub fn save(name: &str, text: &str) -> Result<String, String> {
        super::host::download(name, text);
        Ok(format!("Exported as {name}. Look in your downloads."))
    }

    pub fn open(&mut self, most_bytes: usize) {
        let opened = self.opened.clone();
        wasm_bindgen_futures::spawn_local(async move {
            // Enough to tell that it is too large, even in UTF-16.
            let bytes = super::host::upload(most_bytes * 2 + 4).await.map_err(|_| "no file was chosen".to_owned());
            let read = |bytes| super::read_text(&web_sys::js_sys::Uint8Array::new(&bytes).to_vec()[..], most_bytes);
            opened.replace(Some(bytes.and_then(|bytes| read(bytes).map_err(|error| error.to_string()))));
        });
    }
}
