use super::Store;
use crate::engine::host;
use std::io;
use wasm_bindgen::JsValue;

/// Hosts such as itch.io serve many games from one origin.
const PREFIX: &str = "marginalia/";

/// The browser's local storage, and its IndexedDB for packs.
pub struct LocalStorage;

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::other("the browser does not allow this page any storage"))
}

fn refused(_: JsValue) -> io::Error {
    io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full or denied")
}

impl Store for LocalStorage {
    fn names(&self) -> io::Result<Vec<String>> {
        let storage = storage()?;
        let keys = (0..storage.length().map_err(refused)?).filter_map(|place| storage.key(place).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        storage()?.get_item(&format!("{PREFIX}{name}")).map_err(refused)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        storage()?.set_item(&format!("{PREFIX}{name}"), text).map_err(refused)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        storage()?.remove_item(&format!("{PREFIX}{name}")).map_err(refused)
    }

    fn place(&self) -> String {
        "this browser. Clearing its site data deletes them, so export those that you value".into()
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
