//! Files that the engine reads from memory, since a pack is never unpacked onto a disk.

use fyrox::core::parking_lot::Mutex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

/// Nothing below this folder is read from a disk or a server.
const MOUNTS: &str = "mounted";
static ALL: Mutex<Vec<Weak<Mount>>> = Mutex::new(Vec::new());

/// Its files can be read for as long as it is held.
pub(crate) struct Mount {
    pub root: PathBuf,
    files: BTreeMap<String, Vec<u8>>,
}

impl Mount {
    /// The engine keeps what it has loaded by its path, so `name` must change with the files.
    pub fn new(name: &str, files: BTreeMap<String, Vec<u8>>) -> Arc<Self> {
        let (mount, mut all) = (Arc::new(Self { root: format!("{MOUNTS}/{name}").into(), files }), ALL.lock());
        all.retain(|other| other.strong_count() > 0);
        all.push(Arc::downgrade(&mount));
        mount
    }

    /// With `/` on Windows too, as the engine's registry has it.
    pub fn path_of(&self, file: &str) -> PathBuf {
        format!("{}/{file}", self.root.display()).into()
    }
}

pub(super) fn is_mounted(path: &Path) -> bool {
    path.starts_with(MOUNTS)
}

/// The path that a file had before it was packed.
pub(super) fn unmounted(path: &Path) -> PathBuf {
    path.components().skip(if is_mounted(path) { 2 } else { 0 }).collect()
}

pub(super) fn read(path: &Path) -> Option<Vec<u8>> {
    let mount = ALL.lock().iter().filter_map(Weak::upgrade).find(|mount| path.starts_with(&mount.root))?;
    mount.files.get(&unmounted(path).to_string_lossy().replace('\\', "/")).cloned()
}
