//! Saving on a panel's behalf, and while a text box has the caret.

use fyrox::gui::{key::HotKey, message::UiMessage, widget::WidgetMessage};
use fyroxed_base::{message::Message, Editor};

/// The editor does so after this frame's `on_update`.
pub fn save_changed(editor: &Editor) {
    for entry in editor.scenes.iter().filter(|entry| entry.has_unsaved_changes) {
        entry
            .path
            .clone()
            .into_iter()
            .for_each(|path| editor.message_sender.send(Message::SaveScene { id: entry.id, path }));
    }
}

/// A text box takes every key, so the editor never hears its shortcuts for saving.
#[derive(Default)]
pub struct SaveKeys {
    /// The key press, to be passed on once the box has given up its text.
    pressed: Option<Message>,
}

impl SaveKeys {
    pub fn on_message(&mut self, message: &UiMessage, editor: &Editor) {
        let (ui, keys) = (editor.engine.user_interfaces.first(), &editor.settings.key_bindings);
        let Some(&WidgetMessage::KeyDown(code)) = message.data().filter(|_| message.handled()) else { return };
        let (key, entry) =
            (HotKey::Some { code, modifiers: ui.keyboard_modifiers() }, editor.scenes.current_scene_entry_ref());
        self.pressed = Some(match entry.path.clone() {
            _ if key == keys.save_all_scenes => Message::SaveAllScenes,
            _ if key != keys.save_scene => return,
            Some(path) => Message::SaveScene { id: entry.id, path },
            None => Message::OpenSaveSceneDialog { default_file_info: entry.default_file_info() },
        });
        ui.send(message.destination(), WidgetMessage::Unfocus);
    }

    /// Call before the editor handles a frame's messages.
    pub fn update(&mut self, editor: &Editor) {
        self.pressed.take().into_iter().for_each(|message| editor.message_sender.send(message));
    }

    pub fn is_waiting(&self) -> bool {
        self.pressed.is_some()
    }
}
