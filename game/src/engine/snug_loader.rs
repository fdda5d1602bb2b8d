//! The engine decodes sounds and images into lists that double as they grow. On the web, the part that is left empty takes memory too.

use super::prelude::*;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        options::{try_get_import_settings, BaseImportOptions},
        state::LoadError,
    },
    core::reflect::GetField,
    resource::texture::{loader::TextureLoader, Texture},
    scene::sound::{DataSource, Samples, SoundBuffer, SoundBufferImportOptions, SoundBufferLoader},
};
use std::{path::PathBuf, sync::Arc};

/// Takes the place of one of the engine's loaders, whose result cannot be reached until it has been handed over.
struct Snug<Engines> {
    engines: Engines,
    load: fn(PathBuf, Arc<dyn ResourceIo>) -> BoxedLoaderFuture,
}

pub(crate) fn install_snug_loaders(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let engines = SoundBufferLoader { default_import_options: Default::default() };
    loaders.lock().try_replace::<SoundBufferLoader, _>(Snug { engines, load: load_sound });
    let engines = TextureLoader { default_import_options: Default::default() };
    loaders.lock().try_replace::<TextureLoader, _>(Snug { engines, load: load_image });
}

fn load_sound(path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    Box::pin(async move {
        let options: SoundBufferImportOptions = try_get_import_settings(&path, &*io).await.unwrap_or_default();
        let source = DataSource::from_file(&path, &*io).await.map_err(LoadError::new)?;
        decoded(source, options.stream).map(LoaderPayload::new)
    })
}

fn decoded(source: DataSource, streams: bool) -> Result<SoundBuffer, LoadError> {
    let buffer = if streams { SoundBuffer::raw_streaming(source) } else { SoundBuffer::raw_generic(source) };
    let mut buffer = buffer.map_err(|error| LoadError::new(format!("{error:?}")))?;
    // Only reflection reaches the list itself.
    (*buffer).get_field_mut("samples", &mut |samples: Option<&mut Samples>| {
        samples.into_iter().for_each(|samples| samples.shrink_to_fit());
    });
    Ok(buffer)
}

fn load_image(path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    Box::pin(async move {
        let options = try_get_import_settings(&path, &*io).await.unwrap_or_default();
        let file = io.load_file(&path).await.map_err(LoadError::new)?;
        // A copy has no spare room.
        Texture::load_from_memory(&file, options)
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
        self.engines.extensions()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_keeps_its_samples_and_no_room_for_more() {
        let file = || DataSource::from_memory(include_bytes!("../../../data/sounds/world/bell.ogg").to_vec());
        let (snug, mut room) = (decoded(file(), false).unwrap(), None);
        (*snug).get_field("samples", &mut |samples: Option<&Samples>| room = samples.map(|samples| samples.capacity()));
        assert_eq!(room, Some(snug.samples().len()));
        assert_eq!(snug.samples(), SoundBuffer::raw_generic(file()).unwrap().samples());
    }
}
