use fyrox::gui::UserInterface;
use std::{cell::RefCell, rc::Rc};

/// The system's clipboard. The engine's is a stub on the web, where reading also has to wait for the browser.
#[derive(Default)]
pub struct Clipboard {
    pasted: Rc<RefCell<Option<Result<String, String>>>>,
    /// Serves within the game where there is no system clipboard, as without a window.
    pub spare: String,
}

impl Clipboard {
    /// The answer to [`Self::ask`], once it has come.
    pub fn take_pasted(&mut self) -> Option<Result<String, String>> {
        self.pasted.take()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Clipboard {
    pub fn copy(&mut self, ui: &UserInterface, text: String) -> Result<(), String> {
        use fyrox::gui::copypasta::ClipboardProvider;
        self.spare.clone_from(&text);
        ui.clipboard_mut().map_or(Ok(()), |mut system| system.set_contents(text).map_err(|error| error.to_string()))
    }

    pub fn ask(&mut self, ui: &UserInterface) {
        use fyrox::gui::copypasta::ClipboardProvider;
        let text = ui.clipboard_mut().map_or(Ok(self.spare.clone()), |mut system| system.get_contents());
        self.pasted.replace(Some(text.map_err(|_| "the clipboard holds no text".into())));
    }
}

#[cfg(target_arch = "wasm32")]
mod browser {
    use super::*;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
        async fn read_text() -> Result<JsValue, JsValue>;
        #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
        async fn write_text(text: String) -> Result<JsValue, JsValue>;
    }

    const REFUSED: &str = "the browser did not allow the clipboard to be used";

    impl Clipboard {
        pub fn copy(&mut self, _: &UserInterface, text: String) -> Result<(), String> {
            let pasted = self.pasted.clone();
            wasm_bindgen_futures::spawn_local(async move {
                if write_text(text).await.is_err() {
                    pasted.replace(Some(Err(REFUSED.into())));
                }
            });
            Ok(())
        }

        pub fn ask(&mut self, _: &UserInterface) {
            let pasted = self.pasted.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let text = read_text().await.ok().and_then(|text| text.as_string());
                pasted.replace(Some(text.ok_or_else(|| REFUSED.into())));
            });
        }
    }
}
