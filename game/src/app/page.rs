//! What comes from the web page.

use super::{context::Context, sharing::Links};
use crate::platform::host;
use crate::prelude::*;
use crate::widgets::Entry;

/// Call each tick while a scene runs. `typing_into` is the box that a phone's keyboard was opened for.
pub(super) fn follow(links: &mut Links, typing_into: Option<Entry>, is_unsaved: bool, cx: &mut Context) -> GameResult {
    host::set_unsaved(cx.nav.is_entered() && is_unsaved);
    if let Some(link) = host::take_link() {
        links.follow_link(&link);
    }
    if let Some(text) = host::take_paste() {
        links.paste(text, cx);
    }
    if let Some(trouble) = host::take_trouble() {
        cx.messages.say(Err(trouble));
    }
    let Some(text) = host::take_typed().filter(|text| !links.follow_link(text)) else { return Ok(()) };
    match typing_into {
        Some(entry) => entry.replace(cx.ui, &text),
        None => cx.screens.editor.widgets.canvas.board_mut(cx.ui)?.type_amount(&text),
    }
    Ok(())
}

/// Call after a tap, so that a phone shows its keyboard if there is now something to type. Returns the tapped box.
pub(super) fn offer_keyboard(tapped: Vec2, cx: &Context) -> Option<Entry> {
    let (entry, editor) = (Entry::at(cx.ui, tapped), &cx.screens.editor);
    let board = editor.board(cx.ui).ok().filter(|_| editor.widgets.canvas.covers(cx.ui, tapped));
    if let Some(entry) = entry {
        let words = match entry.handle() {
            own if own == cx.seed_box().handle() => tr!("typing-seed-link-code"),
            own if own == editor.widgets.shelf.spell_name.handle() => tr!("typing-spells-name"),
            own if own == cx.screens.builder.panels.inspector.words_box.handle() => tr!("typing-signs-words"),
            _ if cx.screen() == crate::screens::Screen::Card => tr!("typing-words-card"),
            _ => tr!("typing-search"),
        };
        host::ask_to_type(words, &entry.typed(cx.ui), false);
    } else if let Some((value, range)) = board.and_then(|board| board.amount_to_type()) {
        // A keypad has no minus.
        let words = tr!("typing-amount", least = range.start(), most = range.end());
        host::ask_to_type(&words, &value.to_string(), *range.start() >= 0.0);
    }
    entry
}
