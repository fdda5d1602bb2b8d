use marginalia::saves::{Store, Throwaway};
use std::{cell::Cell, io};

/// A store in memory that can be made to fill up, as a browser's does.
#[derive(Default)]
pub struct Shelf {
    texts: Throwaway,
    pub is_full: Cell<bool>,
}

impl Store for Shelf {
    fn names(&self) -> io::Result<Vec<String>> {
        self.texts.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.texts.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        match self.is_full.get() {
            true => Err(io::Error::new(io::ErrorKind::StorageFull, "the storage is full")),
            false => self.texts.write(name, text),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.texts.remove(name)
    }

    fn place(&self) -> String {
        self.texts.place()
    }
}
