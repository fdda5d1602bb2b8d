//! What the web page does for the game. `executor-wasm/page/host.js` has the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = marginaliaHost)]
extern "C" {
    pub fn copy(text: &str);

    #[wasm_bindgen(catch)]
    pub async fn paste() -> Result<JsValue, JsValue>;

    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(catch)]
    pub async fn upload(most_bytes: usize) -> Result<JsValue, JsValue>;
}
