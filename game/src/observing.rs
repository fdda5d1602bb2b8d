//! What a test in a real window or browser waits on.

use crate::app::Application;
use crate::sim::{report::Report, world::World};
use fyrox::graph::SceneGraph;
use fyrox::gui::{button::Button, text::Text, text_box::TextBox, UserInterface};

/// A frame's number, the screen's name, its buttons and words, and `lab`'s report, as JSON.
pub fn describe(frame: u64, world: &World, app: &Application, ui: &UserInterface) -> String {
    let screen: &str = app.current().into();
    let state = serde_json::json!({ "frame": frame, "screen": screen, "awaits_second_click": app.awaits_second_click(), "is_replay": world.is_replay(), "replay_state": world.playback().and_then(|playback| playback.reported_state()), "report": Report::of(world), "widgets": widgets(ui) });
    state.to_string()
}

/// The name, the words and the middle of each button, text box and text that shows.
fn widgets(ui: &UserInterface) -> Vec<(&str, String, [f32; 2])> {
    let showing = ui.traverse_iter(ui.root()).map(|(_, widget)| widget).filter(|widget| widget.is_globally_visible());
    showing
        .filter(|widget| {
            widget.cast::<Button>().is_some() || widget.cast::<TextBox>().is_some() || widget.cast::<Text>().is_some()
        })
        .map(|widget| {
            (
                widget.name(),
                widget.cast().map(Text::text).unwrap_or_default().replace(typefaces::HAIR_SPACE, ""),
                widget.screen_bounds().center().into(),
            )
        })
        .collect()
}
