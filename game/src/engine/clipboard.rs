use fyrox::gui::UserInterface;
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// The system's clipboard. The engine's is a stub on the web, where reading also has to wait for the browser.
#[derive(Default)]
pub struct Clipboard {
    pasted: Rc<RefCell<Option<Result<String, String>>>>,
    is_refused: Rc<Cell<bool>>,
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

    /// Whether a browser has turned down a copy that [`Self::copy`] could only ask for.
    pub(crate) fn take_refusal(&mut self) -> bool {
        self.is_refused.take()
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
        self.pasted.replace(Some(text.map_err(|_| "the clipboard holds no text".into())));
    }
}

#[cfg(target_arch = "wasm32")]
impl Clipboard {
    pub fn copy(&mut self, _: &UserInterface, text: String) -> Result<(), String> {
        let (asked, is_refused) =
            (wasm_bindgen_futures::JsFuture::from(super::host::copy(&text)), self.is_refused.clone());
        wasm_bindgen_futures::spawn_local(
            async move { is_refused.set(!asked.await.is_ok_and(|took| took.is_truthy())) },
        );
        Ok(())
    }

    pub fn ask(&mut self, _: &UserInterface) {
        let pasted = self.pasted.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let text = super::host::paste().await.ok().and_then(|text| text.as_string());
            pasted.replace(Some(text.ok_or_else(|| "the browser gave no text".into())));
        });
    }
}
