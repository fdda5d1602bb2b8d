//! A level as it runs. The plugin and `lab` share this, because an engine that is stepped by hand never calls a plugin.

use super::loader::LoadedLevel;
use crate::{
    engine::prelude::*,
    frames::Frames,
    world::{
        laws::{restraint, upkeep},
        Action, Arrival, Session, TowerState, World,
    },
};
use fyrox::scene::SceneContainer;

#[derive(Default)]
pub struct Gameplay {
    pub session: Session,
    level: Option<LoadedLevel>,
    scene: Handle<Scene>,
    frames: Frames,
    /// Further worlds in the same engine, each with its own scene, clock and budget.
    beside: Vec<Gameplay>,
}

impl Gameplay {
    pub fn begin(&mut self, mut level: LoadedLevel, scenes: &mut SceneContainer) {
        level.faults.drain(..).for_each(|fault| self.session.faults.report(fault));
        level.furnish(&mut self.session.tower);
        self.level = Some(level);
        self.tidy(scenes);
    }

    /// Starts another world in the same engine, which ticks with this one and shares no state with it.
    pub fn begin_beside(&mut self, level: LoadedLevel, session: Session, scenes: &mut SceneContainer) -> &mut Self {
        let other = self.beside.push_mut(Self { session, ..Self::default() });
        other.begin(level, scenes);
        other
    }

    /// The worlds beside this one, oldest first.
    pub fn beside(&mut self) -> &mut [Self] {
        &mut self.beside
    }

    /// The session for a scene's scripts. A scene that no world started counts as this one's.
    pub(crate) fn session_in(&mut self, scene: Handle<Scene>) -> &mut Session {
        self.beside.iter_mut().find(|other| other.scene == scene).map_or(&mut self.session, |other| &mut other.session)
    }

    fn arrive(&mut self, arrival: Arrival, scenes: &mut SceneContainer) {
        let tower = match arrival {
            Arrival::Saved(tower) => *tower,
            Arrival::New { seed, mode } => {
                let mut tower = TowerState::new(seed.unwrap_or_else(Session::any_seed), mode);
                self.level.iter().for_each(|level| level.furnish(&mut tower));
                self.session.seed_is_chosen = seed.is_some();
                tower
            }
        };
        self.session.move_to(tower);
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
        let pressed = self.session.level.input.pressed();
        self.session.tower.is_guided |= pressed == Some(Action::Skip);
        if let Some(arrival) = self.session.level.next_tower.take() {
            self.arrive(arrival, scenes);
        } else if self.session.level.wants_tidy
            || (self.session.level.player.death.is_some() && pressed == Some(Action::Wake))
        {
            self.tidy(scenes);
        }
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session };
            self.frames.remember(&world);
            upkeep::upkeep(&mut world);
        }
        self.beside.iter_mut().for_each(|other| other.tick(scenes));
    }

    /// Call once after each update of the engine.
    pub fn end_tick(&mut self, scenes: &mut SceneContainer) {
        self.world(scenes).into_iter().for_each(|mut world| restraint::restrain_bodies(&mut world));
        self.beside.iter_mut().for_each(|other| other.end_tick(scenes));
    }

    /// Call before each frame, with the share of a tick that has passed since the last one.
    pub fn present(&mut self, scenes: &mut SceneContainer, share: f32, frame_size: Vec2) {
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            self.frames.present(&mut World { scene, session: &mut self.session }, share, frame_size);
        }
    }
}
