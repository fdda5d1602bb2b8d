//! A level as it runs. The plugin and `lab` share this, because an engine that is stepped by hand never calls a plugin.

use super::{loader::LoadedLevel, luggage, proving::Round, shelf::Shelf};
use crate::{
    engine::{self, prelude::*},
    frames::Frames,
    levels::Level,
    moments::{self, Waking},
    puzzles::Mirror,
    trials,
    wizard::Wand,
    world::{
        laws::{restraint, upkeep},
        Action, Arrival, Destination, News, Place, Roster, Session, TowerState, World,
    },
};
use fyrox::scene::SceneContainer;
use spellcraft::{action::Order, tape::Tape, tower::snapshot::Snapshot};

/// The heading of the news that a level cannot be travelled to.
pub const WAY_IS_SHUT: &str = "The way is shut";

#[derive(Default)]
pub struct Gameplay {
    pub session: Session,
    pub(super) level: Option<LoadedLevel>,
    scene: Handle<Scene>,
    frames: Frames,
    /// Further worlds in the same engine, each with its own scene, clock and budget.
    beside: Vec<Gameplay>,
    /// The proving glass's world, once it has loaded. It has a scene only while it shows.
    pub(super) glass: Option<Box<Gameplay>>,
    pub(super) glass_shelf: Shelf,
    pub(super) round: Round,
    /// The key of the level that it began in.
    home: String,
    shelf: Shelf,
    /// Whether the levels that mirrors lead to are loaded ahead. A rehearsal would not repeat if they were.
    pub(crate) looks_ahead: bool,
    waking: Option<Waking>,
    /// Where to put the wizard once the level is whole, and the key of the level that they came from.
    landing: Option<(String, String)>,
    /// To be told once the level is whole.
    tidings: Vec<News>,
}

impl Gameplay {
    pub fn begin(&mut self, mut level: LoadedLevel, scenes: &mut SceneContainer) {
        level.furnish(&mut self.session.tower);
        self.session.examples = self.session.tower.library.spells().map(|spell| spell.name.clone()).collect();
        (self.home, self.session.atlas) = (level.level.key.clone(), std::mem::take(&mut level.atlas));
        self.shelf = Shelf::default();
        self.enter(level);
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
        let mut others = self.beside.iter_mut().chain(self.glass.as_deref_mut());
        others.find(|other| other.scene == scene).map_or(&mut self.session, |other| &mut other.session)
    }

    /// The worlds beside it, and the proving glass while that shows.
    pub(crate) fn others(&mut self) -> impl Iterator<Item = &mut Self> {
        self.beside.iter_mut().chain(self.glass.as_deref_mut().filter(|_| self.round.showing.is_some()))
    }

    fn enter(&mut self, mut level: LoadedLevel) {
        level.faults.drain(..).for_each(|fault| self.session.faults.report(fault));
        let (atlas, nodes) = (&self.session.atlas, level.untouched.graph.linear_iter());
        let beyond = nodes.filter_map(|node| node.try_get_script::<Mirror>()?.leads_to(&level.level, &self.session));
        let near: Vec<_> = beyond.chain(atlas.get(&self.home)).filter(|other| other.key != level.level.key).collect();
        let left = self.level.take().filter(|left| near.iter().any(|other| other.is_same(&left.level)));
        left.into_iter().for_each(|left| self.shelf.put(left));
        self.shelf.keep_only(&near);
        near.iter().filter(|_| self.looks_ahead).for_each(|other| _ = self.shelf.fetch(other, &level.loader));
        self.level = Some(level);
    }

    /// Whether a level is ready to enter: at once if it is the one that runs, which gives no new one.
    /// `missing` is what to say if there is no such level.
    fn ready(&mut self, wanted: Option<Level>, missing: &str) -> Option<Result<Option<LoadedLevel>, String>> {
        let Some(wanted) = wanted else { return Some(Err(missing.into())) };
        let running = self.level.as_ref()?;
        if running.level.is_same(&wanted) {
            return Some(Ok(None));
        }
        let loaded = self.shelf.take(&wanted, &running.loader)?;
        Some(loaded.map(Some).map_err(|problem| format!("{} cannot be opened: {problem}", wanted.card.title)))
    }

    /// Moves into the next tower, once its wizard's level has loaded.
    fn arrive(&mut self, scenes: &mut SceneContainer) {
        let key = self.session.level.next_travels.level.clone().unwrap_or_else(|| self.home.clone());
        let running =
            self.level.as_ref().map(|running| &running.level).filter(|level| level.key == key && key == self.home);
        let wanted = running.or(self.session.atlas.get(&key)).cloned();
        match self.ready(wanted, "The level that you were in is no longer installed.") {
            None => return,
            Some(Ok(level)) => level.into_iter().for_each(|level| self.enter(level)),
            Some(Err(problem)) if key == self.home => self.session.faults.report(problem),
            Some(Err(problem)) => {
                self.tidings.push(News::Event(
                    "You are back in the tower".into(),
                    format!("{problem} Your progress there is kept."),
                ));
                self.session.level.next_travels.level = None;
                return;
            }
        }
        let tower = match self.session.level.next_tower.take() {
            None => return,
            Some(Arrival::Saved(tower)) => *tower,
            Some(Arrival::New { seed, mode }) => {
                let mut tower = TowerState::new(seed.unwrap_or_else(Session::any_seed), mode);
                self.level.iter().for_each(|level| level.furnish(&mut tower));
                (self.session.seed_is_chosen, self.session.seed_is_chance) = (seed.is_some(), seed.is_none());
                self.session.edition = self.session.level.next_edition;
                tower
            }
        };
        self.session.move_to(tower);
        self.resume(scenes);
    }

    /// Goes to another level, once that has loaded.
    fn travel(&mut self, to: Destination, scenes: &mut SceneContainer) {
        let from = self.session.level.place.level.clone();
        // A mirror means its own pack's level first. The list means the one with that key.
        let atlas = &self.session.atlas;
        let wanted = atlas.get(&to.level).filter(|_| to.arrival.is_none()).or(atlas.named(&to.level, &from));
        let next = match self.ready(wanted.cloned(), "The level that it leads to is not installed.") {
            None => return,
            Some(Ok(next)) => next,
            Some(Err(problem)) => {
                self.session.level.next_level = None;
                return self.session.level.news.push(News::Event(WAY_IS_SHUT.into(), problem));
            }
        };
        // A trial always starts as its designer left it, so no book goes in or out.
        let is_trial = |level: Option<&LoadedLevel>| level.is_some_and(|level| level.is_trial);
        let (leaves_trial, enters_trial) =
            (is_trial(self.level.as_ref()), is_trial(next.as_ref().or(self.level.as_ref())));
        let book = self.world(scenes).and_then(|mut world| {
            trials::stop_watching(&mut world);
            luggage::pack_up(&mut world, !leaves_trial && !enters_trial)
        });
        if leaves_trial {
            self.session.visit().forget_world();
        }
        self.session.hints_shown = 0;
        next.into_iter().for_each(|next| self.enter(next));
        let Some(level) = &self.level else { return };
        if let Some(book) = book {
            luggage::unpack(book, level, &mut self.session);
        }
        // It may have a part of the pack's. If not, it is taken up again.
        self.session.level.player.equipped.take_if(|_| from.pack.is_some());
        // Or a wizard who has backed into one mirror would back into the next.
        if self.session.level.input.walk().y <= 0.0 {
            self.session.level.input.release_all();
        }

        self.landing = to.arrival.filter(|_| !enters_trial).map(|arrival| (arrival, from.key));
        self.tidings.push(News::Event(level.level.card.title.clone(), level.level.card.text.clone()));
        if enters_trial {
            self.session.travels.visits.entry(level.level.key.clone()).or_default().forget_world();
        }
        self.resume(scenes);
    }

    /// Starts the level as it was left.
    fn resume(&mut self, scenes: &mut SceneContainer) {
        let visit = self.level.as_ref().and_then(|level| self.session.travels.visits.get(&level.level.key));
        let kept = visit.and_then(|visit| visit.world.clone());
        self.session.tape = visit.and_then(|visit| Tape::resume(visit.tape.as_ref()?));
        self.session.past = visit.map(|visit| visit.undo.clone()).unwrap_or_default();
        self.go_back_to(kept, scenes);
    }

    /// The keys that are down stay down.
    fn go_back_to(&mut self, snapshot: Option<Snapshot>, scenes: &mut SceneContainer) {
        let input = std::mem::take(&mut self.session.level.input);
        self.restore(snapshot, scenes);
        self.session.level.input = input;
    }

    fn undo(&mut self, scenes: &mut SceneContainer) {
        let Some(mut world) = self.world(scenes) else { return };
        let Some(mut before) = world.session.past.pop().map(Snapshot::from) else {
            return world.hint("There is nothing to undo.");
        };
        world.session.tape.iter_mut().for_each(|tape| tape.order(Order::Undo));
        moments::carry_books_over(&moments::take(&world), &mut before);
        engine::turn_loops(&world.scene.graph);
        self.go_back_to(Some(before), scenes);
    }

    /// Puts everything back as the designer left it. Books keep their marks, and the wizard their knowledge.
    pub fn tidy(&mut self, scenes: &mut SceneContainer) {
        self.restore(None, scenes);
    }

    fn restore(&mut self, snapshot: Option<Snapshot>, scenes: &mut SceneContainer) {
        let Some(level) = &mut self.level else {
            return;
        };
        if scenes.is_valid_handle(self.scene) {
            scenes.remove(self.scene);
        }
        self.session.leave_scene();
        if level.is_trial && snapshot.is_none() {
            self.session.begin_attempt();
        }
        self.scene = scenes.add(level.fresh_scene());
        let (state, pack_root) = (&mut self.session.level, level.mount.as_ref().map(|mount| mount.root.clone()));
        state.place = Place { level: level.level.clone(), is_away: level.level.key != self.home, pack_root };
        state.roster = Roster::new(level.keys.clone());
        // Also with nothing to put back, since no tick may pass before the scripts have started and physics answers.
        self.waking = Some(Waking::begin(snapshot.unwrap_or_default(), state, &level.loader.resources));
    }

    /// Whether the world waits for a level to load, or to be put back.
    pub fn is_busy(&self) -> bool {
        self.session.level.is_in_transit()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_loading(&self) -> bool {
        self.shelf.is_loading() || self.glass_shelf.is_loading()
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
        let is_trial = self.session.level.trial.is_some();
        self.session.tower.is_guided |= pressed == Some(Action::Skip) && !is_trial;
        self.session.hints_shown += usize::from(pressed == Some(Action::Skip) && is_trial);
        if let Some(mut world) = self.world(scenes).filter(|_| is_trial) {
            let result = trials::note_outcome(&mut world).and(trials::feed(&mut world));
            world.report(world.session.level.manager, result);
        }
        let level = &mut self.session.level;
        if level.next_tower.is_some() {
            self.arrive(scenes);
        } else if level.is_waking {
            // Nothing can be done with half a world.
        } else if let Some(destination) = level.next_level.clone() {
            self.travel(destination, scenes);
        } else if std::mem::take(&mut level.wants_undo) {
            self.undo(scenes);
        } else if level.wants_reload {
            let now = self.world(scenes).map(|world| moments::take(&world));
            self.go_back_to(now, scenes);
        } else if level.wants_tidy || (level.player.death.is_some() && pressed == Some(Action::Wake)) {
            let tidied = self.world(scenes).filter(|_| !is_trial).map(|mut world| {
                moments::before_deed(&mut world);
                luggage::tidied(&world)
            });
            self.restore(tidied, scenes);
        }
        self.session.clock.is_held = self.is_busy();
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            let mut world = World { scene, session: &mut self.session };
            self.frames.remember(&world);
            upkeep::take_input(&mut world);
            if !world.session.clock.paused && !world.session.clock.is_held && Wand::is_about_to_cast(&world) {
                moments::before_deed(&mut world);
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
            let mut world = World { scene, session: &mut self.session };
            restraint::restrain_bodies(&mut world);
            self.waking.take_if(|waking| waking.step(&mut world));
            if world.session.is_running() && world.session.level.next_tower.is_none() {
                let landed =
                    self.landing.take().map_or(Ok(()), |(name, from)| luggage::step_out(&mut world, &name, &from));
                world.report(world.session.level.player.body, landed);
                world.session.level.news.append(&mut self.tidings);
            }
        }
        self.others().for_each(|other| other.end_tick(scenes));
    }

    /// Call before each frame, with the share of a tick that has passed since the last one.
    pub fn present(&mut self, scenes: &mut SceneContainer, share: f32, frame_size: Vec2) {
        if let Ok(scene) = scenes.try_get_mut(self.scene) {
            self.frames.present(&mut World { scene, session: &mut self.session }, share, frame_size);
        }
        self.glass.iter_mut().for_each(|glass| glass.present(scenes, share, frame_size));
    }
}
