use fyrox::gui::UserInterface;
use spellcraft::tr;
use std::{cell::RefCell, rc::Rc};

/// The system's clipboard. The engine's is a stub on the web, where reading also has to wait for the browser.
#[derive(Default)]
pub struct Clipboard {
    pasted: Rc<RefCell<Option<Result<String, String>>>>,
    /// How the last copy went, once that is known, and what to say if it went well.
    copied: Rc<RefCell<Option<Result<(), String>>>>,
    to_say: String,
    /// Serves within the game where there is no system clipboard, as without a window.
    pub spare: String,
    /// Leaves the system's alone even where there is one, as a test must.
    pub is_private: bool,
}

impl Clipboard {
    /// The answer to [`Self::ask`], once it has come.
    pub fn take_pasted(&mut self) -> Option<Result<String, String>> {
        self.pasted.take()
    }

    /// Copies a text. [`Self::take_answer`] then has the words that came with it, or else the reason that it was not copied.
    pub(crate) fn copy_and_say(&mut self, ui: &UserInterface, both: Result<(String, String), String>) {
        let result = both.and_then(|(text, to_say)| {
            self.to_say = to_say;
            self.copy(ui, text)
        });
        // A browser answers later.
        if result.is_err() || cfg!(not(target_arch = "wasm32")) {
            self.copied.replace(Some(result.map_err(|reason| tr!("clipboard-cannot-copy", reason))));
        }
    }

    pub(crate) fn take_answer(&mut self) -> Option<Result<String, String>> {
        self.copied.take().map(|result| result.map(|()| std::mem::take(&mut self.to_say)))
    }

    /// Has a text come as if it had been pasted.
    pub fn give(&mut self, text: Result<String, String>) {
        self.pasted.replace(Some(text));
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Clipboard {
    pub fn copy(&mut self, ui: &UserInterface, text: String) -> Result<(), String> {
        use fyrox::gui::copypasta::ClipboardProvider;
        self.spare.clone_from(&text);
        ui.clipboard_mut()
            .filter(|_| !self.is_private)
            .map_or(Ok(()), |mut system| system.set_contents(text).map_err(|error| error.to_string()))
    }

    pub fn ask(&mut self, ui: &UserInterface) {
        use fyrox::gui::copypasta::ClipboardProvider;
        let text = ui
            .clipboard_mut()
            .filter(|_| !self.is_private)
            .map_or(Ok(self.spare.clone()), |mut system| system.get_contents());
        self.pasted.replace(Some(text.map_err(|_| tr!("clipboard-clipboard-holds-no").into())));
    }
}

#[cfg(target_arch = "wasm32")]
impl Clipboard {
    pub fn copy(&mut self, _: &UserInterface, text: String) -> Result<(), String> {
        let refused = tr!("clipboard-browser-would-not");
        let (asked, copied) = (wasm_bindgen_futures::JsFuture::from(super::host::copy(&text)), self.copied.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let is_taken = asked.await.is_ok_and(|took| took.is_truthy());
            copied.replace(Some(is_taken.then_some(()).ok_or_else(|| refused.into())));
        });
        Ok(())
    }

    pub fn ask(&mut self, _: &UserInterface) {
        let pasted = self.pasted.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let text = super::host::paste().await.ok().and_then(|text| text.as_string());
            pasted.replace(Some(text.ok_or_else(|| tr!("clipboard-browser-gave-no").into())));
        });
    }
}
