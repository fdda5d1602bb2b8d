//! Shrinks each model's textures as the next is read. A wasm heap never gets smaller, so they must not all be whole at once.

use super::shared_textures::Textures;
use crate::prelude::*;
use fyrox::asset::{
    io::ResourceIo,
    loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader},
    manager::ResourceManager,
    options::BaseImportOptions,
};
use fyrox::core::parking_lot::Mutex;
use fyrox::resource::{gltf::GltfLoader, model::Model};
use fyrox::scene::graph::Graph;
use std::{path::PathBuf, sync::Arc};

/// Takes the place of the engine's loader of glTF, whose result cannot be reached until it has been handed over.
pub(crate) struct ShrinkingLoader {
    engines: GltfLoader,
    textures: Arc<Mutex<Textures>>,
    last_read: Arc<Mutex<Option<PathBuf>>>,
}

impl ShrinkingLoader {
    /// From now on, models' textures take the least memory. That loses detail, so it is not for what will be saved.
    pub fn install(resources: &ResourceManager) {
        let engines = GltfLoader { resource_manager: resources.clone(), default_import_options: Default::default() };
        let loaders = resources.state().loaders.clone();
        loaders.lock().try_replace::<GltfLoader, _>(Self {
            engines,
            textures: Arc::default(),
            last_read: Arc::default(),
        });
    }

    /// Shrinks what a scene uses and no later model has come after. It does nothing unless the loader is installed.
    pub fn finish(graph: &Graph, resources: &ResourceManager) {
        let loaders = resources.state().loaders.clone();
        let textures = loaders.lock().find::<Self>().map(|loader| loader.textures.clone());
        if let Some(textures) = textures {
            textures.lock().share_and_shrink(graph);
        }
    }
}

impl ResourceLoader for ShrinkingLoader {
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let (resources, reading) = (self.engines.resource_manager.clone(), self.engines.load(path.clone(), io));
        let (textures, last_read) = (self.textures.clone(), self.last_read.clone());
        Box::pin(async move {
            let payload = reading.await;
            let before = last_read.lock().replace(path);
            let before = before.and_then(|path| resources.state().find_by_path(&path).cloned());
            let before = before.and_then(|model| model.try_cast::<Model>());
            if let Some(model) =
                before.as_ref().map(|model| model.data_ref()).as_ref().and_then(|model| model.as_loaded_ref())
            {
                textures.lock().share_and_shrink(&model.get_scene().graph);
            }
            payload
        })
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
