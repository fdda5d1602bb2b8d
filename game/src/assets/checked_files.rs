//! The engine's access to files, which refuses a scene or a prefab that would crash its loader, and reads a pack's from memory.

use super::{check_scene_tree, mounts};
use fyrox::asset::{
    io::{FileReader, ResourceIo, ResourceIoFuture},
    manager::ResourceManager,
};
use fyrox::core::io::FileError;
use std::ffi::OsStr;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Coming<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;
type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

pub(crate) struct CheckedFiles(Arc<dyn ResourceIo>);

impl CheckedFiles {
    pub fn install(resources: &ResourceManager) {
        let checked = Arc::new(Self(resources.resource_io()));
        resources.state().set_resource_io(checked);
    }
}

macro_rules! unchanged {
    ($($name:ident $(<$life:lifetime>)? ($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(fn $name $(<$life>)? (& $($life)? self, $($argument: $kind),*) -> $result { self.0.$name($($argument),*) })*
    };
}

impl ResourceIo for CheckedFiles {
    fn load_file<'a>(&'a self, path: &'a Path) -> Coming<'a, Vec<u8>> {
        Box::pin(async move {
            if mounts::is_mounted(path) {
                return mounts::read(path).ok_or_else(|| FileError::Custom("the pack has no such file".into()));
            }
            let bytes = self.0.load_file(path).await?;
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs")) {
                check_scene_tree(&bytes).map_err(FileError::Custom)?;
            }
            Ok(bytes)
        })
    }

    fn file_reader<'a>(&'a self, path: &'a Path) -> Coming<'a, Box<dyn FileReader>> {
        if !mounts::is_mounted(path) {
            return self.0.file_reader(path);
        }
        Box::pin(async move { Ok(Box::new(Cursor::new(self.load_file(path).await?)) as Box<dyn FileReader>) })
    }

    unchanged! {
        can_write() -> bool;
        can_read_directories() -> bool;
        write_file<'a>(path: &'a Path, data: Vec<u8>) -> Coming<'a, ()>;
        write_file_sync(path: &Path, data: &[u8]) -> Result<(), FileError>;
        create_dir_all_sync(path: &Path) -> Result<(), FileError>;
        move_file<'a>(from: &'a Path, to: &'a Path) -> Coming<'a, ()>;
        copy_file<'a>(from: &'a Path, to: &'a Path) -> Coming<'a, ()>;
        delete_file<'a>(path: &'a Path) -> Coming<'a, ()>;
        delete_file_sync(path: &Path) -> Result<(), FileError>;
        canonicalize_path<'a>(path: &'a Path) -> Result<PathBuf, FileError>;
        read_directory<'a>(path: &'a Path) -> Coming<'a, Paths>;
        walk_directory<'a>(path: &'a Path, depth: usize) -> Coming<'a, Paths>;
        is_valid_file_name(name: &OsStr) -> bool;
        exists<'a>(path: &'a Path) -> ResourceIoFuture<'a, bool>;
        exists_sync(path: &Path) -> bool;
        is_file<'a>(path: &'a Path) -> ResourceIoFuture<'a, bool>;
        is_dir<'a>(path: &'a Path) -> ResourceIoFuture<'a, bool>;
    }
}
