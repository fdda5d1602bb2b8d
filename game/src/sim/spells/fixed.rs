//! Spells that a designer takes from a spell file.

use crate::platform;
use crate::prelude::*;
use fyrox::asset::{
    io::ResourceIo,
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    state::LoadError,
    Resource, ResourceData,
};
use spellcraft::graph::Compiler;
use spellcraft::library::{Library, MOST_BYTES};
use spellcraft::spell::Spell;
use spellcraft::words::Vocabulary;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A `.json` file under `data/`. It is kept as text, so that a faulty one still loads and its fault can be told.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6f87a6f4-e8dd-43aa-9729-a583bde35b02")]
pub struct SpellFile {
    #[reflect(hidden)]
    bytes: Vec<u8>,
}

impl SpellFile {
    pub fn read(bytes: &[u8]) -> Result<Library, String> {
        Library::read(&platform::read_text(bytes, MOST_BYTES).map_err(|error| error.to_string())?)
            .map_err(|problem| problem.to_string())
    }
}

impl ResourceData for SpellFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        Ok(std::fs::write(path, &self.bytes)?)
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub struct SpellFileLoader;

impl ResourceLoader for SpellFileLoader {
    fn extensions(&self) -> &[&str] {
        &["json"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <SpellFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            Ok(LoaderPayload::new(SpellFile { bytes: io.load_file(&path).await.map_err(LoadError::new)? }))
        })
    }
}

/// One spell of a spell file.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
pub struct FixedSpell {
    /// The spell file. The Spell graph panel makes and edits these.
    pub file: Field<Option<Resource<SpellFile>>>,
    /// The spell's name in the file. With none, the first serves.
    pub name: Field<String>,
}

impl FixedSpell {
    /// None if no file is chosen.
    pub fn compile(&self, words: &Vocabulary) -> Result<Option<Spell>, String> {
        let Some(file) = self.file.as_ref() else {
            return self
                .name
                .trim()
                .is_empty()
                .then_some(None)
                .ok_or_else(|| format!("its spell {:?} has no file", *self.name));
        };
        let library = file.state().data().map_or(Err("it did not load".into()), |file| SpellFile::read(&file.bytes));
        let library = library.map_err(|problem| format!("its spell file cannot be used: {problem}"))?;
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).or(library.at(0).map(|first| &*first.name));
        let verdict = Compiler::new(words, &library).saved(name.ok_or("its spell file holds no spell")?);
        verdict.errors.first().map_or(Ok(verdict.spell), |error| Err(error.to_string()))
    }

    /// For a script that is of no use without one.
    pub fn require(&self, words: &Vocabulary) -> Result<Spell, String> {
        self.compile(words)?.ok_or_else(|| "its spell has no file".into())
    }
}
