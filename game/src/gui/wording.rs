//! Putting words into a Text, and translating those that a `.ui` file has typed in.

use super::fonts::{ask_for_letters_again, breakable};
use crate::prelude::*;
use fyrox::core::parking_lot::Mutex;
use fyrox::gui::{
    formatted_text::WrapMode,
    text::{Text, TextMessage},
    UiNode, UserInterface,
};
use std::sync::Arc;

/// What the file has. It stays on the widget, so that a list's copies of a row have it too.
struct Typed(String);

/// Plain text: it is never read as markup.
pub(crate) fn set_words(ui: &UserInterface, label: Handle<UiNode>, text: &str) {
    let Ok(own) = ui.try_get_of_type::<Text>(label) else { return };
    let text = if own.wrap_mode() == WrapMode::Word { breakable(text) } else { text.into() };
    if own.text() != text {
        ui.send(label, TextMessage::Text(text.into()));
    }
}

/// Call once before any label is set, and then whenever the language changes. Labels that the game sets are set again in the same tick.
pub(crate) fn translate_labels(ui: &mut UserInterface) {
    let labels: Vec<_> = ui.pair_iter().filter_map(|(label, own)| Some((label, own.cast::<Text>()?.text()))).collect();
    for (label, text) in labels {
        let kept = ui[label].user_data.get_or_insert_with(|| Arc::new(Mutex::new(Typed(text)))).clone();
        let typed = kept.lock().downcast_ref::<Typed>().map(|typed| typed.0.clone());
        typed.into_iter().for_each(|typed| set_words(ui, label, translated("ui", &typed)));
    }
    ask_for_letters_again(ui);
}
