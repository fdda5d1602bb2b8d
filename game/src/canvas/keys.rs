//! What the keyboard does on the canvas.

use super::{board::Gesture, Board, Request};
use fyrox::gui::message::KeyCode;

/// How far a duplicate lies from its original.
const DUPLICATE_OFFSET: [f32; 2] = [30.0, 40.0];
const LONGEST_NUMBER: usize = 10;

impl Board {
    pub(super) fn key(&mut self, key: KeyCode, text: &str) {
        // Shortcuts go by the letter on the key, as in any editor, or by its place if it has no Latin one.
        let by_place = key.as_ref().strip_prefix("Key").and_then(|letter| letter.chars().next());
        let letter = text
            .chars()
            .next()
            .filter(char::is_ascii_alphabetic)
            .or(by_place)
            .map(|letter| letter.to_ascii_lowercase());
        let (is_command, is_shifted) = (self.modifiers.control || self.modifiers.system, self.modifiers.shift);
        if let Gesture::Typing { text: typed, .. } = &mut self.gesture {
            match key {
                // It is answered once the amount has been taken, and before any complaint about that.
                _ if is_command && letter == Some('s') => {
                    self.requests.push(Request::Save);
                    self.finish_typing();
                }
                KeyCode::Enter | KeyCode::NumpadEnter => self.finish_typing(),
                KeyCode::Backspace | KeyCode::Delete => _ = typed.get_or_insert_default().pop(),
                _ if is_command => {}
                _ => text.chars().filter(|letter| !letter.is_control()).for_each(|letter| {
                    Some(typed.get_or_insert_default())
                        .filter(|typed| typed.len() < LONGEST_NUMBER)
                        .into_iter()
                        .for_each(|typed| typed.push(letter));
                }),
            }
            return;
        }
        if !matches!(self.gesture, Gesture::Idle) {
            return;
        }
        match (key, letter, is_command) {
            (_, Some('s'), true) => self.requests.push(Request::Save),
            // The rest are the text box's.
            _ if !self.has_keys => {}
            (_, Some('z'), true) => self.undo(is_shifted),
            (_, Some('y'), true) => self.undo(true),
            (_, Some('c'), true) => self.requests.push(Request::Copy),
            (_, Some('v'), true) => self.requests.push(Request::Paste),
            (_, Some('a'), true) => self.selected = self.graph().nodes().map(|(id, _)| id).collect(),
            (_, Some('d'), _) if is_command || is_shifted => self.duplicate_selected(),
            (_, Some('a'), false) if is_shifted => self.offer(None),
            (KeyCode::Space, ..) => self.offer(None),
            (KeyCode::Home, ..) | (_, Some('f'), false) => self.frame_all(),
            (KeyCode::Delete | KeyCode::Backspace, ..) | (_, Some('x'), false) => self.delete_selected(),
            _ => {}
        }
    }

    /// What the amount that waits for keys holds, and what it may.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn amount_to_type(&self) -> Option<(f32, std::ops::RangeInclusive<f32>)> {
        let Gesture::Typing { id, axis, .. } = self.gesture else { return None };
        self.amount_of(id, axis).map(|(value, amounts)| (value, amounts.range.clone()))
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn type_amount(&mut self, whole: &str) {
        if let Gesture::Typing { text, .. } = &mut self.gesture {
            *text = Some(whole.into());
        }
        self.finish_typing();
    }

    pub fn finish_typing(&mut self) {
        if let Gesture::Typing { id, axis, text } = self.gesture.clone() {
            self.gesture = Gesture::Idle;
            if let Some(text) = text {
                self.enter_amount(id, axis, &text);
            }
            self.bench.settle();
        }
    }

    fn duplicate_selected(&mut self) {
        let originals = self.selected.clone();
        self.selected = self.change(|desk, _| desk.graph.duplicate(&originals, DUPLICATE_OFFSET)).unwrap_or(originals);
    }

    pub(crate) fn delete_selected(&mut self) {
        let doomed = self.selected.clone();
        self.change(|desk, _| {
            doomed.into_iter().for_each(|id| desk.graph.remove(id));
            Ok(())
        });
    }
}
