//! Reads a scene, and mends what the engine's inheritance leaves out. Prefabs are read the same way, since they hold instances too.

use super::{floors::follow_floors, imported_models::complete_models, inherit_past_added_scripts, ShrinkingLoader};
use crate::prelude::*;
use fyrox::asset::{
    io::ResourceIo,
    loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    manager::ResourceManager,
    options::BaseImportOptions,
    state::LoadError,
};
use fyrox::core::dyntype::DynTypeConstructorContainer;
use fyrox::engine::SerializationContext;
use fyrox::graph::NodeMapping;
use fyrox::resource::model::{loader::ModelLoader, Model};
use fyrox::scene::SceneLoader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) async fn read_scene(
    path: &Path,
    resources: ResourceManager,
    constructors: Arc<SerializationContext>,
    dyn_types: Arc<DynTypeConstructorContainer>,
) -> Result<Scene, VisitError> {
    let io = resources.resource_io();
    let (loader, _) = SceneLoader::from_file(path, &*io, constructors, dyn_types, resources.clone()).await?;
    let mut scene = loader.finish().await;
    inherit_past_added_scripts(&mut scene.graph);
    follow_floors(&mut scene.graph, &resources);
    complete_models(&mut scene.graph, &resources).await;
    ShrinkingLoader::finish(&scene.graph, &resources);
    Ok(scene)
}

/// Takes the place of the engine's loader, and leaves it all but `.rgs` files.
pub(crate) struct PrefabLoader(ModelLoader);

impl PrefabLoader {
    pub fn install(resources: &ResourceManager) {
        let state = resources.state();
        let mut loaders = state.loaders.lock();
        let own = loaders.find::<ModelLoader>().map(|engines| ModelLoader {
            resource_manager: engines.resource_manager.clone(),
            serialization_context: engines.serialization_context.clone(),
            dyn_type_constructors: engines.dyn_type_constructors.clone(),
            default_import_options: engines.default_import_options.clone(),
        });
        own.map(|own| loaders.try_replace::<ModelLoader, _>(Self(own)));
    }
}

impl ResourceLoader for PrefabLoader {
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs")) {
            return self.0.load(path, io);
        }
        let (resources, constructors, dyn_types) = (
            self.0.resource_manager.clone(),
            self.0.serialization_context.clone(),
            self.0.dyn_type_constructors.clone(),
        );
        Box::pin(async move {
            let mut scene = read_scene(&path, resources, constructors, dyn_types).await.map_err(LoadError::new)?;
            // The editor gives every new scene one. No instance uses it, and each holds megabytes.
            scene.set_skybox(None);
            crate::nodes::repair_sounds(&mut scene.graph);
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }

    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        self.0.is_native_extension(extension)
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.0.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.default_import_options()
    }
}
