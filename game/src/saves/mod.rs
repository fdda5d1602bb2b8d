//! Keeping towers and settings between runs.

mod archive;
mod autosave;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod knobs;
mod settings;
mod slots;

pub use archive::{Archive, Listing};
pub use autosave::Autosave;
#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStore;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{user_folder, Folder};
pub use settings::Settings;

use fyrox::core::parking_lot::Mutex;
use spellcraft::tr;
use std::{collections::BTreeMap, io, sync::Arc};

/// Named texts that outlive the game.
pub trait Store {
    fn names(&self) -> io::Result<Vec<String>>;

    /// None if there is no such text.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces a text whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Keeps other copies of the game from writing, until the result is dropped.
    fn lock(&self) -> io::Result<Option<std::fs::File>> {
        Ok(None)
    }

    /// The same texts for another thread, if writing them is slow enough to need one.
    fn for_thread(&self) -> Option<Box<dyn Store + Send>> {
        None
    }

    /// For a store that writes after its calls have returned: why it cannot, for as long as that lasts.
    fn late_failure(&self) -> Option<String> {
        None
    }

    /// For such a store: a slot that another copy of the game wrote first, and the one that our save went to instead.
    fn take_moved_slot(&self) -> Option<[u32; 2]> {
        None
    }

    /// Where the texts are, as it follows "Towers are kept in".
    fn place(&self) -> String;

    /// The ids of the packs that it keeps.
    fn packs(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read_pack(&self, _id: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    /// Replaces a pack whole or not at all. With no bytes, removes it.
    fn write_pack(&self, _id: &str, _bytes: Option<&[u8]>) -> io::Result<()> {
        Err(io::Error::other(tr!("saves-packs-cannot-kept", name = self.place())))
    }
}

/// A store that is gone when the game ends.
#[derive(Clone, Default)]
pub struct Throwaway(Arc<Mutex<BTreeMap<String, String>>>);

impl Store for Throwaway {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.lock().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.lock().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.0.lock().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().remove(name);
        Ok(())
    }

    fn for_thread(&self) -> Option<Box<dyn Store + Send>> {
        Some(Box::new(self.clone()))
    }

    fn place(&self) -> String {
        tr!("saves-memory-until-game").into()
    }

    /// The game holds what is installed until it ends.
    fn write_pack(&self, _: &str, _: Option<&[u8]>) -> io::Result<()> {
        Ok(())
    }
}
