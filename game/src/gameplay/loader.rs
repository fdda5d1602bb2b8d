//! Reading a level, with all that it needs.

use crate::{
    engine::{self, prelude::*},
    spells::{magic_files, SpellFile, SpellManager},
    wizard::Wizard,
    world::{route_sounds, TowerState},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        dyntype::DynTypeConstructorContainer,
        futures::future::{join, join_all},
    },
    engine::{Engine, SerializationContext},
    resource::model::Model,
};
use spellcraft::library::Library;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// The library of a new tower.
pub const EXAMPLES: &str = "data/spells/examples.json";

/// The two prefabs that every level needs.
pub const MANAGER: &str = "data/wizard/spell-manager.rgs";

pub const WIZARD: &str = "data/wizard/wizard.rgs";

/// What the engine needs to read a scene.
#[derive(Clone)]
pub struct Loader {
    pub resources: ResourceManager,
    pub constructors: Arc<SerializationContext>,
    pub dyn_types: Arc<DynTypeConstructorContainer>,
}

impl Loader {
    pub fn of(engine: &Engine) -> Self {
        Self {
            resources: engine.resource_manager.clone(),
            constructors: engine.serialization_context.clone(),
            dyn_types: engine.dyn_type_constructors.clone(),
        }
    }

    pub async fn scene(&self, path: &Path) -> Result<Scene, String> {
        let Self { resources, constructors, dyn_types } = self.clone();
        let scene = engine::read_scene(path, resources, constructors, dyn_types).await;
        scene.map_err(|error| format!("cannot load {}: {error}", path.display()))
    }

    /// Loads the words of the language, and the reactions. They stay loaded while the result is held.
    pub async fn parts(&self) -> Vec<ModelResource> {
        let paths = magic_files(&self.resources);
        let parts: Vec<_> = paths.filter_map(|path| self.resources.try_request::<Model>(path)).collect();
        join_all(parts.iter().cloned()).await;
        parts
    }

    pub async fn level(self, path: PathBuf) -> Result<LoadedLevel, String> {
        let (parts, scene) = join(self.parts(), self.scene(&path)).await;
        let mut untouched = scene?;
        let mut faults = Vec::new();
        let has = |scene: &Scene, script: fn(&Node) -> bool| scene.graph.linear_iter().any(script);
        let needs = [
            ("SpellManager", MANAGER, has(&untouched, |node| node.has_script::<SpellManager>())),
            ("wizard", WIZARD, has(&untouched, |node| node.has_script::<Wizard>())),
        ];
        for (what, prefab, _) in needs.into_iter().filter(|need| !need.2) {
            faults.push(format!("the level has no {what}, so one was put at its origin"));
            self.resources
                .request::<Model>(prefab)
                .await
                .map_err(|error| format!("cannot load {prefab}: {error}"))?
                .instantiate(&mut untouched);
        }
        engine::mend_half_turns(&mut untouched.graph);
        engine::share_textures(&untouched.graph);
        route_sounds(&mut untouched.graph, &self.resources);

        let examples =
            self.resources.resource_io().load_file(EXAMPLES.as_ref()).await.map_err(|error| error.to_string());
        let examples = examples
            .and_then(|bytes| SpellFile::read(&bytes))
            .map_err(|problem| faults.push(format!("{EXAMPLES}: {problem}")));
        Ok(LoadedLevel { untouched, _parts: parts, examples: examples.unwrap_or_default(), faults })
    }
}

/// A scene as its designer saved it, with all that it needs to start at once.
pub struct LoadedLevel {
    pub(super) untouched: Scene,
    /// Held so that they are loaded by the time the `SpellManager` looks for them.
    _parts: Vec<ModelResource>,
    examples: Library,
    /// What had to be put right for it to start.
    pub(super) faults: Vec<String>,
}

impl LoadedLevel {
    /// Gives a new tower the example spells.
    pub(super) fn furnish(&self, tower: &mut TowerState) {
        tower.library = self.examples.clone();
        tower.keys = std::array::from_fn(|key| tower.library.at(key).map(|spell| spell.name.clone()));
    }
}
