//! A language's files as resources, so that the engine lists and fetches them on every platform.

use crate::platform::read_text;
use crate::prelude::*;
use fyrox::asset::{
    io::ResourceIo,
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    manager::ResourceManager,
    state::LoadError,
    ResourceData,
};
use spellcraft::language::FOLDER;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, error::Error, sync::Arc};

pub const MOST_FLUENT_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e58a03c7-41b9-4d26-9c70-b3f6d21a84e5")]
pub(crate) struct FluentFile {
    pub text: String,
}

impl ResourceData for FluentFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        Ok(std::fs::write(path, &self.text)?)
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub(crate) struct FluentLoader;

impl ResourceLoader for FluentLoader {
    fn extensions(&self) -> &[&str] {
        &["ftl"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <FluentFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            Ok(LoaderPayload::new(FluentFile {
                text: read_text(&bytes[..], MOST_FLUENT_BYTES).map_err(LoadError::new)?,
            }))
        })
    }
}

/// The files of each language, by its tag.
pub fn fluent_files(resources: &ResourceManager) -> BTreeMap<String, Vec<PathBuf>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for path in super::prefabs::files_under(resources, FOLDER, "ftl") {
        let folder = path.parent().filter(|folder| folder.parent() == Some(FOLDER.as_ref())).and_then(Path::file_name);
        folder.into_iter().for_each(|tag| all.entry(tag.to_string_lossy().into()).or_default().push(path.clone()));
    }
    all
}
