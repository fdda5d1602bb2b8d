//! Loading a level and ticking it. The plugin and `lab` share this, because an engine that is
//! stepped by hand never calls a plugin.

use crate::{
    engine::{self, prelude::*},
    frames::Frames,
    spells::{SpellFile, SpellManager, PART_FOLDERS},
    wizard::Wizard,
    world::{route_sounds, Action, Arrival, Session, TowerState, World},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{dyntype::DynTypeConstructorContainer, futures::future::join_all},
    engine::{Engine, SerializationContext},
    resource::model::Model,
    scene::{SceneContainer, SceneLoader},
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
        let (io, Self { resources, constructors, dyn_types }) = (self.resources.resource_io(), self.clone());
        let reading = SceneLoader::from_file(path, &*io, constructors, dyn_types, resources).await;
        let (loader, _) = reading.map_err(|error| format!("cannot load {}: {error}", path.display()))?;
        let mut scene = loader.finish().await;
        engine::inherit_past_added_scripts(&mut scene.graph);
        Ok(scene)
    }

    /// Loads the shapes and effects. They stay loaded while the result is held.
    pub async fn parts(&self) -> Vec<ModelResource> {
        let paths = PART_FOLDERS.iter().flat_map(|folder| engine::prefabs_under(&self.resources, folder));
        let parts: Vec<_> = paths.filter_map(|path| self.resources.try_request::<Model>(path)).collect();
        join_all(parts.iter().cloned()).await;
        parts
    }

    pub async fn level(self, path: PathBuf) -> Result<Level, String> {
        let (parts, mut untouched) = (self.parts().await, self.scene(&path).await?);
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
        Ok(Level { untouched, _parts: parts, examples: examples.unwrap_or_default(), faults })
    }
}

/// A scene as its designer saved it, with all that it needs to start at once.
pub struct Level {
    untouched: Scene,
    /// Held so that they are loaded by the time the `SpellManager` looks for them.
    _parts: Vec<ModelResource>,
    examples: Library,
    /// What had to be put right for it to start.
    faults: Vec<String>,
}

impl Level {
    /// Gives a new tower the example spells.
    fn furnish(&self, tower: &mut TowerState) {
        tower.library = self.examples.clone();
        tower.keys = std::array::from_fn(|key| tower.library.at(key).map(|spell| spell.name.clone()));
    }
}

#[derive(Default)]
pub struct Gameplay {
    pub session: Session,
    level: Option<Level>,
    scene: Handle<Scene>,
    frames: Frames,
}

impl Gameplay {
    pub fn begin(&mut self, mut level: Level, scenes: &mut SceneContainer) {
        level.faults.drain(..).for_each(|fault| self.session.faults.report(fault));
        level.furnish(&mut self.session.tower);
        self.level = Some(level);
        self.tidy(scenes);
    }

    fn arrive(&mut self, arrival: Arrival, scenes: &mut SceneContainer) {
        let session = &mut self.session;
        match arrival {
            Arrival::Saved(tower) => session.tower = *tower,
            Arrival::New { seed, mode } => {
                (session.tower, session.seed_is_chosen) =
                    (TowerState::new(seed.unwrap_or_else(Session::any_seed), mode), seed.is_some());
                self.level.iter().for_each(|level| level.furnish(&mut session.tower));
            }
        }
        session.player.equipped = None;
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
        if let Some(arrival) = self.session.next_tower.take() {
            self.arrive(arrival, scenes);
        } else if self.session.wants_tidy || (self.session.player.death.is_some() && pressed == Some(Action::Wake)) {
            self.tidy(scenes);
        }
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session };
            self.frames.remember(&world);
            world.upkeep();
        }
    }

    /// Call once after each update of the engine.
    pub fn end_tick(&mut self, scenes: &mut SceneContainer) {
        self.world(scenes).into_iter().for_each(|mut world| world.restrain_bodies());
    }

    /// Call before each frame, with the share of a tick that has passed since the last one.
    pub fn present(&mut self, scenes: &mut SceneContainer, share: f32, frame_size: Vec2) {
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            self.frames.present(&mut World { scene, session: &mut self.session }, share, frame_size);
        }
    }
}
