//! Marginalia in the browser. `page/main.js` calls [`start`] on a click, which lets sound play.

use fyrox::window::WindowAttributes;
use marginalia::{report::Report, spells::SpellManager, world::World, Game, Quality};
use spellcraft::net::Net;
use std::{cell::RefCell, collections::HashMap, sync::Arc};
use wasm_bindgen::prelude::*;

/// What the game looked like before its latest frame.
struct Glimpse {
    state: String,
    net: Option<Arc<Net>>,
}

thread_local! {
    static GLIMPSE: RefCell<Option<Glimpse>> = const { RefCell::new(None) };
}

/// Starts the game. `options` is a JSON object with any of `level`, `seed`, `quality` and `observe`.
#[wasm_bindgen]
pub fn start(options: &str) -> Result<(), JsError> {
    let options: HashMap<String, String> = serde_json::from_str(options)?;
    let mut game = Game::default();
    game.quality = Quality::Medium;
    game.configure(|name| options.get(name).cloned()).map_err(|problem| JsError::new(&problem))?;
    if options.contains_key("observe") {
        game.observer = Some(Box::new(observe));
    }
    // No size is set, so that the page's style sheet sizes the canvas.
    marginalia::executor(game, WindowAttributes::default()).map_err(|problem| JsError::new(&problem))?.run();
    Ok(())
}

/// With the option `observe`: the screen's name and `lab`'s report, as JSON.
#[wasm_bindgen]
pub fn state() -> Option<String> {
    GLIMPSE.with_borrow(|glimpse| Some(glimpse.as_ref()?.state.clone()))
}

/// With the option `observe`: reads a page with the running tower's net, as `lab read` does.
#[wasm_bindgen]
pub fn read_page(page: &str) -> Result<String, JsError> {
    let net = GLIMPSE.with_borrow(|glimpse| glimpse.as_ref()?.net.clone());
    let net = net.ok_or_else(|| JsError::new("the game is not running with the option `observe`"))?;
    Ok(serde_json::to_string(&net.transcribe(serde_json::from_str(page)?))?)
}

fn observe(world: &mut World, screen: &str) {
    let state = serde_json::json!({ "screen": screen, "report": Report::of(world) }).to_string();
    let net = SpellManager::of(world).and_then(SpellManager::net).ok().cloned();
    GLIMPSE.set(Some(Glimpse { state, net }));
}
