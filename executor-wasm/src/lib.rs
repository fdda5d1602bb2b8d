//! Marginalia in the browser. `page/main.js` calls [`start`] on a click, which lets sound play.

use fyrox::{gui::UserInterface, window::WindowAttributes};
use marginalia::app::Application;
use marginalia::sim::{commands::Command, spells::SpellManager, trials, world::World};
use marginalia::{describe, Game};
use spellcraft::net::Net;
use std::{cell::RefCell, collections::HashMap, sync::Arc};
use wasm_bindgen::prelude::*;

/// What the game looked like before its latest frame.
struct Glimpse {
    frame: u64,
    state: String,
    net: Option<Arc<Net>>,
}

thread_local! {
    static GLIMPSE: RefCell<Option<Glimpse>> = const { RefCell::new(None) };
    /// What a test has asked for, until the next frame.
    static COMMANDS: RefCell<Vec<Command>> = const { RefCell::new(Vec::new()) };
}

/// Starts the game. `options` is a JSON object with any of `level`, `seed`, `edition`, `spell`, `page`,
/// `riddle`, `challenge`, `blueprint`, `quality`, `language`, `site`, `touch`, `resume` and `observe`.
#[wasm_bindgen]
pub fn start(options: &str) -> Result<(), JsError> {
    let options: HashMap<String, String> = serde_json::from_str(options)?;
    let mut game = Game::default();
    #[cfg(target_arch = "wasm32")]
    {
        game.store = Some(std::rc::Rc::new(marginalia::saves::BrowserStore));
    }
    game.configure(|name| options.get(name).cloned()).map_err(|problem| JsError::new(&problem))?;
    if options.contains_key("observe") {
        game.observer = Some(Box::new(observe));
    }
    // No size is set, so that the page's style sheet sizes the canvas.
    marginalia::executor(game, WindowAttributes::default()).map_err(|problem| JsError::new(&problem))?.run();
    Ok(())
}

/// With the option `observe`: the frame's number, the screen's name, its buttons and words, and `lab`'s report, as JSON.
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

/// With the option `observe`: goes to the level with an id.
#[wasm_bindgen]
pub fn travel(level: String) {
    COMMANDS.with_borrow_mut(|commands| commands.push(Command::Travel(level)));
}

/// With the option `observe`: plays a replay of this trial, quickly. After a `report` step, `state` has its hash as `replay_state`.
#[wasm_bindgen]
pub fn watch(replay: &str) -> Result<(), JsError> {
    let playback = trials::read_replay(replay).map_err(|problem| JsError::new(&problem))?;
    COMMANDS.with_borrow_mut(|commands| commands.push(Command::Watch(playback.hurried().into())));
    Ok(())
}

fn observe(world: &mut World, app: &Application, ui: &UserInterface) {
    for command in COMMANDS.take() {
        world.sim().send(command);
    }
    let frame = GLIMPSE.with_borrow(|glimpse| glimpse.as_ref().map_or(0, |last| last.frame + 1));
    let net = SpellManager::of(world).and_then(SpellManager::net).ok().cloned();
    GLIMPSE.set(Some(Glimpse { frame, state: describe(frame, world, app, ui), net }));
}
