//! A level as it runs. The plugin and `lab` share this, because an engine that is stepped by hand never calls a plugin.

use super::{cache::LevelCache, loader::LoadedLevel, proving::PreviewRun, travel};
use crate::prelude::*;
use crate::sim::{
    frames::Frames,
    snapshots::{self, Restore},
    trials,
    wizard::Wand,
    world::{
        laws::{restraint, upkeep},
        Action, Faults, LevelState, Session, SimEvent, Transition, World,
    },
};
use fyrox::scene::SceneContainer;

#[derive(Default)]
pub struct Gameplay {
    pub(super) session: Session,
    pub(super) level: LevelState,
    pub(super) loaded: Option<LoadedLevel>,
    pub(super) scene: Handle<Scene>,
    frames: Frames,
    /// Further worlds in the same engine, each with its own scene, clock and budget.
    beside: Vec<Gameplay>,
    /// The proving glass's world, once it has loaded. It has a scene only while it shows.
    pub(super) glass: Option<Box<Gameplay>>,
    pub(super) glass_cache: LevelCache,
    pub(super) round: PreviewRun,
    /// The key of the level that it began in.
    pub(super) home: String,
    pub(super) cache: LevelCache,
    /// Whether the levels that mirrors lead to are loaded ahead. A rehearsal would not repeat if they were.
    pub(crate) looks_ahead: bool,
    pub(super) restoring: Option<Restore>,
    /// Where to put the wizard once the level is whole, and the key of the level that they came from.
    pub(super) landing: Option<(String, String)>,
    /// To be told once the level is whole.
    pub(super) held_events: Vec<SimEvent>,
}

impl Gameplay {
    pub fn new(session: Session) -> Self {
        Self { session, ..Self::default() }
    }

    /// Goes on in another session, which takes over the list of levels. The level is left as it is.
    pub fn replace_session(&mut self, session: Session) {
        let registry = std::mem::replace(&mut self.session, session).registry;
        self.session.registry = registry;
        self.level = LevelState::default();
    }

    /// What has gone wrong in its scripts.
    pub fn faults(&mut self) -> &mut Faults {
        &mut self.session.faults
    }

    pub fn begin(&mut self, mut level: LoadedLevel, scenes: &mut SceneContainer) {
        level.furnish(&mut self.session.tower);
        self.session.examples = self.session.tower.library.spells().map(|spell| spell.name.clone()).collect();
        self.home = level.level.key.clone();
        self.session.registry = std::mem::take(&mut level.registry);
        self.cache = LevelCache::default();
        self.enter(level);
        self.restore(None, scenes);
    }

    /// Starts another world in the same engine, which ticks with this one and shares no state with it.
    pub fn begin_beside(&mut self, level: LoadedLevel, session: Session, scenes: &mut SceneContainer) -> &mut Self {
        let other = self.beside.push_mut(Self::new(session));
        other.begin(level, scenes);
        other
    }

    /// The worlds beside this one, oldest first.
    pub fn beside(&mut self) -> &mut [Self] {
        &mut self.beside
    }

    /// The state for a scene's scripts. A scene that no world started counts as this one's.
    pub(crate) fn state_in(&mut self, scene: Handle<Scene>) -> (&mut Session, &mut LevelState) {
        match self.beside.iter_mut().chain(self.glass.as_deref_mut()).find(|other| other.scene == scene) {
            Some(other) => (&mut other.session, &mut other.level),
            None => (&mut self.session, &mut self.level),
        }
    }

    /// The worlds beside it, and the proving glass while that shows.
    pub(crate) fn others(&mut self) -> impl Iterator<Item = &mut Self> {
        self.beside.iter_mut().chain(self.glass.as_deref_mut().filter(|_| self.round.showing.is_some()))
    }

    /// Whether the world waits for a level to load, or to be put back.
    pub fn is_busy(&self) -> bool {
        self.level.is_in_transit()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_loading(&self) -> bool {
        self.cache.is_loading() || self.glass_cache.is_loading()
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    pub fn world<'a>(&'a mut self, scenes: &'a mut SceneContainer) -> Option<World<'a>> {
        Some(World { scene: scenes.try_get_mut(self.scene).ok()?, session: &mut self.session, level: &mut self.level })
    }

    /// Call once before each update of the engine.
    pub fn tick(&mut self, scenes: &mut SceneContainer) {
        let pressed = self.level.players.local.input.pressed();
        let is_trial = self.level.trial.is_some();
        self.session.tower.is_guided |= pressed == Some(Action::Skip) && !is_trial;
        self.session.hints_shown += usize::from(pressed == Some(Action::Skip) && is_trial);
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session, level: &mut self.level };
            let fed = trials::note_outcome(&mut world).and(trials::feed(&mut world));
            let result = fed.and(trials::invigilate(&mut world).map(|event| self.held_events.extend(event)));
            world.report(world.level.magic.manager, result);
        }
        if self.level.players.local.death.is_some() && pressed == Some(Action::Wake) {
            self.level.transitions.request(Transition::Tidy);
        }
        self.make_transition(scenes);
        self.session.clock.is_held = self.is_busy();
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session, level: &mut self.level };
            self.frames.remember(&world);
            upkeep::take_input(&mut world);
            let is_stopped = world.clock().paused || world.clock().is_held;
            if !is_stopped && world.players().ids().any(|id| Wand::is_about_to_cast(&world, id)) {
                snapshots::begin_undo_step(&mut world);
            }
            upkeep::upkeep(&mut world);
            trials::note_keys(&mut world);
        }
        self.tend_glass(scenes);
        self.others().for_each(|other| other.tick(scenes));
    }

    /// Call once after each update of the engine.
    pub fn end_tick(&mut self, scenes: &mut SceneContainer) {
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session, level: &mut self.level };
            restraint::restrain_bodies(&mut world);
            self.restoring.take_if(|restoring| restoring.step(&mut world));
            if world.is_running() && !world.level.is_leaving_tower() {
                let landed =
                    self.landing.take().map_or(Ok(()), |(name, from)| travel::step_out(&mut world, &name, &from));
                world.report(world.player().body, landed);
                world.level.events.append(&mut self.held_events);
                self.held_events.extend(trials::end_check(&mut world));
            }
        }
        self.others().for_each(|other| other.end_tick(scenes));
    }

    /// Call before each frame, with the share of a tick that has passed since the last one.
    pub fn present(&mut self, scenes: &mut SceneContainer, share: f32, frame_size: Vec2) {
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session, level: &mut self.level };
            self.frames.present(&mut world, share, frame_size);
        }
        if let Some(glass) = &mut self.glass {
            glass.present(scenes, share, frame_size);
        }
    }
}
