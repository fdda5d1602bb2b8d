//! Reading a level, with all that it needs.

use crate::assets::Mount;
use crate::levels::{Level, LevelRegistry};
use crate::prelude::*;
use crate::sim::{
    building,
    spells::{magic_files, word_files, SpellFile, SpellManager},
    trials::{DailyRiddle, Trial},
    wizard::Wizard,
    world::{line_up_buses, route_sounds, Keys, Tower},
};
use crate::{assets, nodes, platform};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::{
    dyntype::DynTypeConstructorContainer,
    futures::future::{join, join_all},
};
use fyrox::engine::{Engine, SerializationContext};
use fyrox::resource::model::Model;
use spellcraft::library::Library;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The library of a new tower.
pub const EXAMPLES: &str = "data/spells/examples.json";

/// The two prefabs that every level needs.
pub const MANAGER: &str = "data/wizard/spell-manager.rgs";

pub const WIZARD: &str = "data/wizard/wizard.rgs";
/// Stands for a book that the wizard has brought from another level.
const BOOK: &str = "data/props/spellbook.rgs";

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
        let scene = assets::read_scene(path, resources, constructors, dyn_types).await;
        scene.map_err(|error| format!("cannot load {}: {error}", path.display()))
    }

    /// Loads the words of the language, and the reactions. They stay loaded while the result is held.
    pub async fn parts(&self) -> Vec<ModelResource> {
        self.prefabs(magic_files(&self.resources).collect()).await
    }

    async fn prefabs(&self, paths: Vec<PathBuf>) -> Vec<ModelResource> {
        let prefabs: Vec<_> = paths.iter().filter_map(|path| self.resources.try_request::<Model>(path)).collect();
        join_all(prefabs.iter().cloned()).await;
        prefabs
    }

    /// The level that a game starts in, with the list of the others.
    pub async fn level(self, path: PathBuf) -> Result<LoadedLevel, String> {
        let registry = LevelRegistry::find(&path, &self.resources).await;
        let level = self.load(registry.home().cloned().unwrap_or_default(), path, None).await?;
        Ok(LoadedLevel { registry, ..level })
    }

    /// Any level of an atlas.
    pub(crate) async fn visit(self, level: Level) -> Result<LoadedLevel, String> {
        let mount = level.pack.as_ref().map(|pack| pack.mount(&self.resources)).transpose()?;
        let path = mount.as_ref().map_or(level.card.scene.clone().into(), |mount| mount.path_of(&level.card.scene));
        self.load(level, path, mount).await
    }

    async fn load(self, level: Level, path: PathBuf, mount: Option<Arc<Mount>>) -> Result<LoadedLevel, String> {
        let guests = mount.iter().flat_map(|mount| word_files(&self.resources, &mount.root));
        let words = magic_files(&self.resources).chain(guests).collect();
        let (parts, scene) = join(self.prefabs(words), self.scene(&path)).await;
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
        DailyRiddle::fill_in(&mut untouched, level.day, &self.resources).map_err(|error| error.kind.to_string())?;
        if let Some(blueprint) = &level.blueprint {
            building::assemble(blueprint, &mut untouched, &self.resources)
                .await
                .map_err(|error| error.kind.to_string())?;
        }
        nodes::mend_half_turns(&mut untouched.graph);
        assets::share_textures(&untouched.graph);
        nodes::repair_sounds(&mut untouched.graph);
        line_up_buses(&mut untouched.graph);
        route_sounds(&mut untouched.graph, &self.resources);

        let examples =
            self.resources.resource_io().load_file(EXAMPLES.as_ref()).await.map_err(|error| error.to_string());
        let examples = examples
            .and_then(|bytes| SpellFile::read(&bytes))
            .map_err(|problem| faults.push(format!("{EXAMPLES}: {problem}")));
        let book = self.prefabs(vec![BOOK.into()]).await.pop();
        platform::give_back_freed_memory();
        Ok(LoadedLevel {
            // As with a trial, no book goes into the site, and nothing of it is kept.
            is_trial: level.is_site() || has(&untouched, |node| node.has_script::<Trial>()),
            keys: Keys::of_level(&untouched.graph).into(),
            untouched,
            spare: None,
            _parts: parts,
            examples: examples.unwrap_or_default(),
            faults,
            level,
            registry: LevelRegistry::default(),
            mount,
            book,
            loader: self,
        })
    }
}

/// A scene as its designer saved it, with all that it needs to start at once.
pub struct LoadedLevel {
    pub(super) untouched: Scene,
    /// A copy of that, made ahead of its use.
    spare: Option<Scene>,
    /// Held so that they are loaded by the time the `SpellManager` looks for them.
    _parts: Vec<ModelResource>,
    examples: Library,
    /// What had to be put right for it to start.
    pub(super) faults: Vec<String>,
    pub(super) level: Level,
    pub(super) is_trial: bool,
    /// Of the first level only, until its game begins.
    pub(crate) registry: LevelRegistry,
    pub(super) keys: Arc<Keys>,
    pub(super) mount: Option<Arc<Mount>>,
    pub(super) book: Option<ModelResource>,
    pub(super) loader: Loader,
}

impl LoadedLevel {
    /// Copying is much of the time that entering takes. The web has no other thread to do it on.
    pub(super) fn with_spare(mut self) -> Self {
        self.spare = cfg!(not(target_arch = "wasm32")).then(|| self.fresh_scene());
        self
    }

    pub(super) fn fresh_scene(&mut self) -> Scene {
        self.spare.take().unwrap_or_else(|| self.untouched.clone_one_to_one().0)
    }

    /// Gives a new tower the example spells.
    pub(super) fn furnish(&self, tower: &mut Tower) {
        tower.library = self.examples.clone();
        tower.keys = std::array::from_fn(|key| tower.library.at(key).map(|spell| spell.name.clone()));
    }
}
