use super::Store;
use crate::levels::Pack;
use spellcraft::tr;
use spellcraft::{pack::EXTENSION, tower::MOST_SAVE_BYTES};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

/// Where saves, settings and the crash log go. `MARGINALIA_HOME` names another place.
pub fn user_folder() -> Result<PathBuf, String> {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("Marginalia"));
    let folder = std::env::var_os("MARGINALIA_HOME").map(PathBuf::from).or_else(usual);
    std::path::absolute(folder.ok_or(tr!("saves-no-user-folder"))?)
        .map_err(|error| tr!("saves-marginalia-home-not", error))
}

/// A file for each text.
pub struct Folder(pub PathBuf);

/// A file that is not there is no failure.
fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// The prefix keeps an id such as `con` from naming a device on Windows.
const PACK_PREFIX: &str = "pack-";

fn pack_file(id: &str) -> String {
    format!("{PACK_PREFIX}{id}.{EXTENSION}")
}

impl Folder {
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // One name serves, under the lock, so that crashes leave no heap of them.
        let unfinished = self.0.join("unfinished.tmp");
        let mut file = File::create(&unfinished)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(unfinished, self.0.join(name))
    }
}

impl Store for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let files = if_found(fs::read_dir(&self.0))?.into_iter().flatten();
        files.map(|file| Ok(file?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let file = if_found(File::open(self.0.join(name)))?;
        file.map(|file| crate::platform::read_text(file, MOST_SAVE_BYTES)).transpose()
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.replace(name, text.as_bytes())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_found(fs::remove_file(self.0.join(name))).map(|_| ())
    }

    fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).write(true).truncate(false).open(self.0.join("lock"))?;
        file.lock().map(|()| Some(file))
    }

    fn for_thread(&self) -> Option<Box<dyn Store + Send>> {
        Some(Box::new(Self(self.0.clone())))
    }

    fn place(&self) -> String {
        self.0.display().to_string()
    }

    fn packs(&self) -> io::Result<Vec<String>> {
        let id_of = |name: &String| {
            Some(name.strip_prefix(PACK_PREFIX)?.strip_suffix(EXTENSION)?.strip_suffix('.')?.to_owned())
        };
        Ok(self.names()?.iter().filter_map(id_of).collect())
    }

    fn read_pack(&self, id: &str) -> io::Result<Vec<u8>> {
        Pack::bytes_of(&self.0.join(pack_file(id)))
    }

    fn write_pack(&self, id: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let _lock = self.lock()?;
        bytes.map_or_else(|| self.remove(&pack_file(id)), |bytes| self.replace(&pack_file(id), bytes))
    }
}
