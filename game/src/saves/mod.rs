//! Keeping towers and settings between runs.

mod archive;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod keeper;
mod knobs;
mod settings;
mod slots;

pub use archive::{Archive, Listing};
#[cfg(target_arch = "wasm32")]
pub use browser::LocalStorage;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{user_folder, Folder};
pub use keeper::Keeper;
pub use settings::Settings;

use std::{cell::RefCell, collections::BTreeMap, io};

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

    /// Where the texts are, as it follows "Towers are kept in".
    fn place(&self) -> String;
}

/// A store that is gone when the game ends.
#[derive(Default)]
pub struct Throwaway(RefCell<BTreeMap<String, String>>);

impl Store for Throwaway {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn place(&self) -> String {
        "memory, until the game ends".into()
    }
}
