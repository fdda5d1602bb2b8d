//! What the web page does for the game. `host.js` and `packs.js` in `executor-wasm/page` have the other side.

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

    /// The packs that were in the browser's database when the page loaded.
    #[wasm_bindgen(js_name = packIds)]
    pub fn pack_ids() -> Vec<String>;
    #[wasm_bindgen(js_name = takeKeptPack)]
    pub fn take_kept_pack(id: &str) -> Option<Vec<u8>>;
    /// With no bytes, removes it.
    #[wasm_bindgen(js_name = keepPack)]
    pub fn keep_pack(id: &str, bytes: Option<Vec<u8>>);
    #[wasm_bindgen(js_name = takePackTrouble)]
    pub fn take_pack_trouble() -> Option<String>;
    #[wasm_bindgen(js_name = choosePack)]
    pub fn choose_pack();
    /// The name of the next file that has been dropped or chosen. [`take_offer`] then has its bytes.
    #[wasm_bindgen(js_name = offerName)]
    pub fn offer_name() -> Option<String>;
    #[wasm_bindgen(js_name = takeOffer)]
    pub fn take_offer() -> Vec<u8>;

    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = download)]
    pub fn download_clip(name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(catch)]
    pub async fn upload(most_bytes: usize) -> Result<JsValue, JsValue>;
}
