//! What the web page does for the game. `executor-wasm/page/host.js` has the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = marginaliaHost)]
extern "C" {
    /// Resolves to whether the clipboard took it.
    pub fn copy(text: &str) -> web_sys::js_sys::Promise;

    /// A link that has been put in the address bar of the running game, once.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;

    /// Takes a link that has done its work out of the address bar, so that a reload does not follow it again.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();

    #[wasm_bindgen(catch)]
    pub async fn paste() -> Result<JsValue, JsValue>;

    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(catch)]
    pub async fn upload(most_bytes: usize) -> Result<JsValue, JsValue>;
}
