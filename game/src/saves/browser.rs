use super::Store;
use crate::platform::host;
use spellcraft::tr;
use std::io;

/// The browser's IndexedDB. The page answers from a copy in memory and writes a moment later, so no call here fails.
pub struct BrowserStore;

impl Store for BrowserStore {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(host::text_names())
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(host::read_text(name))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        host::write_text(name, Some(text));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::write_text(name, None);
        Ok(())
    }

    fn late_failure(&self) -> Option<String> {
        host::storage_failure()
    }

    fn take_moved_slot(&self) -> Option<[u32; 2]> {
        host::take_moved_slot()?.try_into().ok()
    }

    fn place(&self) -> String {
        tr!("saves-browser-clearing-site").into()
    }

    fn packs(&self) -> io::Result<Vec<String>> {
        Ok(host::pack_ids())
    }

    fn read_pack(&self, id: &str) -> io::Result<Vec<u8>> {
        host::take_kept_pack(id).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// The browser answers later, so a failure comes by [`host::take_trouble`].
    fn write_pack(&self, id: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        host::keep_pack(id, bytes.map(<[u8]>::to_vec));
        Ok(())
    }
}
