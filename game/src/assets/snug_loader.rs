//! The engine decodes sounds and images into lists that double as they grow. On the web, the part that is left empty takes memory too.

use super::{pixel_formats::decode_image, sound_files};
use crate::prelude::*;
use fyrox::asset::{
    io::ResourceIo,
    loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    manager::ResourceManager,
    options::{try_get_import_settings, BaseImportOptions},
    state::LoadError,
};
use fyrox::resource::texture::{loader::TextureLoader, Texture};
use fyrox::scene::sound::{SoundBufferImportOptions, SoundBufferLoader};
use std::{path::PathBuf, sync::Arc};

/// Takes the place of one of the engine's loaders, whose result cannot be reached until it has been handed over.
struct Snug<Engines> {
    engines: Engines,
    /// With none, it reads the kinds of file that the engine's does.
    extensions: Option<&'static [&'static str]>,
    load: fn(PathBuf, Arc<dyn ResourceIo>) -> BoxedLoaderFuture,
}

/// For the game, the editor and `lab` alike, since it also keeps the engine from panicking at a short sound.
pub(crate) fn install_sound_loader(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let engines = SoundBufferLoader { default_import_options: Default::default() };
    loaders.lock().try_replace::<SoundBufferLoader, _>(Snug {
        engines,
        extensions: Some(&sound_files::SOUNDS),
        load: load_sound,
    });
}

pub(crate) fn install_image_loader(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let engines = TextureLoader { default_import_options: Default::default() };
    loaders.lock().try_replace::<TextureLoader, _>(Snug { engines, extensions: None, load: load_image });
}

fn load_sound(path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    Box::pin(async move {
        let options: SoundBufferImportOptions = try_get_import_settings(&path, &*io).await.unwrap_or_default();
        let file = io.load_file(&path).await.map_err(LoadError::new)?;
        sound_files::decode(file, &options).map(LoaderPayload::new).map_err(LoadError::new)
    })
}

fn load_image(path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    Box::pin(async move {
        let options = try_get_import_settings(&path, &*io).await.unwrap_or_default();
        let file = io.load_file(&path).await.map_err(LoadError::new)?;
        // A copy has no spare room.
        decode_image(&file, options)
            .as_ref()
            .map(Texture::clone)
            .map(LoaderPayload::new)
            .map_err(|error| LoadError::new(error.to_string()))
    })
}

impl<Engines: ResourceLoader> ResourceLoader for Snug<Engines> {
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        (self.load)(path, io)
    }

    fn extensions(&self) -> &[&str] {
        self.extensions.unwrap_or_else(|| self.engines.extensions())
    }

    fn data_type_uuid(&self) -> Uuid {
        self.engines.data_type_uuid()
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.engines.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.engines.default_import_options()
    }
}
