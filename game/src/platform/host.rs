//! What the web page does for the game. `main.js` in `executor-wasm/page` gathers the other side.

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

    /// What has been pasted with the keys.
    #[wasm_bindgen(js_name = takePaste)]
    pub fn take_paste() -> Option<String>;
    /// Opens a box for the device's own keyboard. [`take_typed`] has the text, unless the player cancels.
    #[wasm_bindgen(js_name = askToType)]
    pub fn ask_to_type(words: &str, text: &str, is_number: bool);
    #[wasm_bindgen(js_name = takeTyped)]
    pub fn take_typed() -> Option<String>;

    /// Has the page's field take the keys at a point, in shares of the window, or with none give them back. Returns what it has composed.
    #[wasm_bindgen(js_name = composeAt)]
    pub fn compose_at(point: Option<Vec<f32>>) -> Option<String>;

    /// Has the page use a language, by its tag.
    pub fn speak(tag: &str);

    /// The first screen is up, so the rest of the download can begin.
    #[wasm_bindgen(js_name = onShowing)]
    pub fn on_showing();
    /// The path of a sound that was loaded as silence, and has now come.
    #[wasm_bindgen(js_name = takeArrivedSound)]
    pub fn take_arrived_sound() -> Option<String>;
    /// A level's text, or only its card if the rest has yet to come.
    #[wasm_bindgen(js_name = cardText)]
    pub async fn card_text(path: &str) -> JsValue;

    #[wasm_bindgen(js_name = setRenderScale)]
    pub fn set_render_scale(share: f32);
    #[wasm_bindgen(js_name = hasBc1)]
    pub fn has_bc1() -> bool;
    #[wasm_bindgen(js_name = hasLostGraphics)]
    pub fn has_lost_graphics() -> bool;
    /// With no words on the tower's fate, the page waits for the save, and says how that went.
    #[wasm_bindgen(js_name = offerToGoOn)]
    pub fn offer_to_go_on(fate_of_tower: Option<&str>);

    /// The saves and the settings.
    #[wasm_bindgen(js_name = textNames)]
    pub fn text_names() -> Vec<String>;
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(name: &str) -> Option<String>;
    /// With no text, removes it.
    #[wasm_bindgen(js_name = writeText)]
    pub fn write_text(name: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = storageFailure)]
    pub fn storage_failure() -> Option<String>;
    #[wasm_bindgen(js_name = takeMovedSlot)]
    pub fn take_moved_slot() -> Option<Vec<u32>>;
    /// While this is set, the browser asks before it leaves the page.
    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(is_unsaved: bool);

    /// The packs that were in the browser's database when the page loaded.
    #[wasm_bindgen(js_name = packIds)]
    pub fn pack_ids() -> Vec<String>;
    #[wasm_bindgen(js_name = takeKeptPack)]
    pub fn take_kept_pack(id: &str) -> Option<Vec<u8>>;
    /// With no bytes, removes it.
    #[wasm_bindgen(js_name = keepPack)]
    pub fn keep_pack(id: &str, bytes: Option<Vec<u8>>);
    /// What has gone wrong with a pack or a download.
    #[wasm_bindgen(js_name = takeTrouble)]
    pub fn take_trouble() -> Option<String>;
    #[wasm_bindgen(js_name = choosePack)]
    pub fn choose_pack();
    /// The name of the next file that has been dropped or chosen. [`take_offer`] then has its bytes.
    #[wasm_bindgen(js_name = offerName)]
    pub fn offer_name() -> Option<String>;
    #[wasm_bindgen(js_name = takeOffer)]
    pub fn take_offer() -> Vec<u8>;

    /// A refusal comes by [`take_trouble`], and the text is then offered in a box.
    pub fn download(name: &str, text: &str);
    /// Returns false if the page may not start a download.
    #[wasm_bindgen(js_name = downloadClip)]
    pub fn download_clip(name: &str, bytes: Vec<u8>) -> bool;

    #[wasm_bindgen(catch)]
    pub async fn upload(most_bytes: usize) -> Result<JsValue, JsValue>;
}
