//! Loading a level and ticking it. The plugin and `lab` share this, because an engine that is
//! stepped by hand never calls a plugin.

use crate::{
    engine::{self, prelude::*},
    spells::{SpellManager, PART_FOLDERS},
    wizard::Wizard,
    world::{Action, Session, World},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{dyntype::DynTypeConstructorContainer, futures::future::join_all},
    engine::SerializationContext,
    resource::model::Model,
    scene::{SceneContainer, SceneLoader},
};
use spellcraft::library::{Library, MOST_BYTES};
use std::{path::PathBuf, sync::Arc};

pub const EXAMPLES: &str = "data/spells/examples.json";

/// A scene as its designer saved it, with all that it needs to start at once.
pub struct Level {
    untouched: Scene,
    /// Held so that they are loaded by the time the `SpellManager` looks for them.
    _parts: Vec<ModelResource>,
    /// The library of a new tower.
    examples: Result<Library, String>,
}

impl Level {
    pub async fn load(
        path: PathBuf,
        resources: ResourceManager,
        constructors: Arc<SerializationContext>,
        dyn_types: Arc<DynTypeConstructorContainer>,
    ) -> Result<Self, String> {
        let part_paths = PART_FOLDERS.iter().flat_map(|folder| engine::prefabs_under(&resources, folder));
        let parts: Vec<_> = part_paths.filter_map(|path| resources.try_request::<Model>(path)).collect();
        let io = resources.resource_io();
        let (loader, _) = SceneLoader::from_file(&path, &*io, constructors, dyn_types, resources)
            .await
            .map_err(|error| format!("cannot load the level {}: {error}", path.display()))?;
        let mut untouched = loader.finish().await;
        engine::mend_half_turns(&mut untouched.graph);
        join_all(parts.iter().cloned()).await;
        let examples = io.load_file(EXAMPLES.as_ref()).await.map_err(|error| error.to_string());
        let examples = examples.and_then(|bytes| {
            Library::read(&engine::read_text(&*bytes, MOST_BYTES).map_err(|error| error.to_string())?)
                .map_err(|problem| problem.to_string())
        });
        Ok(Self { untouched, _parts: parts, examples })
    }

    fn missing_essentials(&self) -> impl Iterator<Item = &'static str> {
        let nodes = || self.untouched.graph.linear_iter();
        let lacks_manager = !nodes().any(|node| node.has_script::<SpellManager>());
        let lacks_wizard = !nodes().any(|node| node.has_script::<Wizard>());
        lacks_manager.then_some("SpellManager").into_iter().chain(lacks_wizard.then_some("wizard"))
    }
}

#[derive(Default)]
pub struct Gameplay {
    pub session: Session,
    level: Option<Level>,
    scene: Handle<Scene>,
}

impl Gameplay {
    pub fn begin(&mut self, level: Level, scenes: &mut SceneContainer) {
        for missing in level.missing_essentials() {
            self.session.faults.report(format!("the level has no {missing}"));
        }
        match &level.examples {
            Ok(examples) => {
                let mut names = examples.spells().map(|spell| spell.name.clone());
                (self.session.tower.library, self.session.tower.keys) =
                    (examples.clone(), std::array::from_fn(|_| names.next()));
            }
            Err(problem) => self.session.faults.report(format!("{EXAMPLES}: {problem}")),
        }
        self.level = Some(level);
        self.tidy(scenes);
    }

    /// Puts everything back as the designer left it. Books keep their marks, and the wizard their knowledge.
    pub fn tidy(&mut self, scenes: &mut SceneContainer) {
        let Some(level) = &self.level else {
            return;
        };
        if scenes.is_valid_handle(self.scene) {
            scenes.remove(self.scene);
        }
        self.session.leave_scene();
        self.scene = scenes.add(level.untouched.clone_one_to_one().0);
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    pub fn world<'a>(&'a mut self, scenes: &'a mut SceneContainer) -> Option<World<'a>> {
        Some(World { scene: scenes.try_get_mut(self.scene).ok()?, session: &mut self.session })
    }

    /// Call once before each update of the engine.
    pub fn tick(&mut self, scenes: &mut SceneContainer) {
        let pressed = self.session.input.pressed();
        self.session.tower.is_guided |= pressed == Some(Action::Skip);
        if self.session.wants_tidy || (self.session.player.death.is_some() && pressed == Some(Action::Wake)) {
            self.tidy(scenes);
        }
        if let Some(mut world) = self.world(scenes) {
            world.upkeep();
        }
    }
}
