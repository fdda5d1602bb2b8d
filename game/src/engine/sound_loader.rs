//! The engine decodes a sound into a list that doubles as it grows. On the web, the part that is left empty takes memory too.

use super::prelude::*;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        options::try_get_import_settings,
        state::LoadError,
    },
    core::reflect::GetField,
    scene::sound::{DataSource, Samples, SoundBuffer, SoundBufferImportOptions, SoundBufferLoader},
};
use std::{path::PathBuf, sync::Arc};

/// Takes the place of the engine's loader of sounds.
pub(crate) struct SnugSoundLoader(SoundBufferLoader);

impl SnugSoundLoader {
    pub fn install(resources: &ResourceManager) {
        let engines = SoundBufferLoader { default_import_options: Default::default() };
        let loaders = resources.state().loaders.clone();
        loaders.lock().try_replace::<SoundBufferLoader, _>(Self(engines));
    }
}

fn decoded(source: DataSource) -> Result<SoundBuffer, LoadError> {
    let mut buffer = SoundBuffer::raw_generic(source).map_err(|error| LoadError::new(format!("{error:?}")))?;
    // Only reflection reaches the list itself.
    (*buffer).get_field_mut("samples", &mut |samples: Option<&mut Samples>| {
        samples.into_iter().for_each(|samples| samples.shrink_to_fit());
    });
    Ok(buffer)
}

impl ResourceLoader for SnugSoundLoader {
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let as_the_engine_does = self.0.load(path.clone(), io.clone());
        Box::pin(async move {
            let options = try_get_import_settings::<SoundBufferImportOptions>(&path, &*io).await;
            if options.is_some_and(|options| options.stream) {
                return as_the_engine_does.await;
            }
            decoded(DataSource::from_file(&path, &*io).await.map_err(LoadError::new)?).map(LoaderPayload::new)
        })
    }

    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_keeps_its_samples_and_no_room_for_more() {
        let file = || DataSource::from_memory(include_bytes!("../../../data/sounds/world/bell.ogg").to_vec());
        let (snug, mut room) = (decoded(file()).unwrap(), None);
        (*snug).get_field("samples", &mut |samples: Option<&Samples>| room = samples.map(|samples| samples.capacity()));
        assert_eq!(room, Some(snug.samples().len()));
        assert_eq!(snug.samples(), SoundBuffer::raw_generic(file()).unwrap().samples());
    }
}
