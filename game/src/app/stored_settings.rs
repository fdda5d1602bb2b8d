use crate::saves::{Settings, Store};
use std::{io, rc::Rc};

/// Writes the settings that the player has changed, and none that hold only for this run.
#[derive(Default)]
pub struct StoredSettings {
    /// Where the settings go, and what is there.
    kept: Option<(Rc<dyn Store>, Settings)>,
    /// The settings when they were last kept, with those that hold only for this run.
    pub seen: Settings,
    /// Why the stored settings cannot be used. They are left as they are until a reset.
    pub unreadable: Option<String>,
}

impl StoredSettings {
    pub fn begin(&mut self, store: Rc<dyn Store>, settings: &Settings) {
        (self.kept, self.seen) = (Some((store, settings.clone())), settings.clone());
    }

    pub fn keep(&mut self, settings: &Settings) -> io::Result<()> {
        let is_changed = self.seen != *settings && self.unreadable.is_none();
        let Some((store, kept)) = self.kept.as_mut().filter(|_| is_changed) else { return Ok(()) };
        let before = std::mem::replace(&mut self.seen, settings.clone());
        *kept = kept.with_changes(&before, settings).unwrap_or_else(|_| settings.clone());
        kept.save(&**store)
    }

    pub fn reset(&mut self) -> io::Result<()> {
        (self.seen, self.unreadable) = Default::default();
        let Some((store, kept)) = &mut self.kept else { return Ok(()) };
        *kept = Settings::default();
        kept.save(&**store)
    }
}
