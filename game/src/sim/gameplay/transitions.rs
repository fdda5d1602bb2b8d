//! Every way in which a level's scene is replaced: arriving, travelling, undoing and tidying.

use super::{loader::LoadedLevel, running::Gameplay, travel};
use crate::levels::Level;
use crate::nodes;
use crate::prelude::*;
use crate::sim::{
    puzzles::Mirror,
    snapshots::{self, Restore},
    trials,
    world::{
        Action, Arrival, Destination, ExaminationState, LevelState, NodeIds, Phase, Place, PlayMode, SimEvent, Tower,
        Transition, TravelError,
    },
};
use fyrox::scene::SceneContainer;
use spellcraft::{tape::Tape, tower::snapshot::Snapshot};

impl Gameplay {
    pub(super) fn make_transition(&mut self, scenes: &mut SceneContainer) {
        match self.level.transitions.first() {
            Some(Transition::Enter(arrival)) => {
                let away = if let Arrival::Saved(tower) = arrival { tower.level.clone() } else { None };
                self.arrive(away, scenes);
            }
            // Nothing else can be done with half a world.
            _ if self.level.phase != Phase::Running => {}
            Some(Transition::Travel(destination)) => {
                let destination = destination.clone();
                self.travel(destination, scenes);
            }
            Some(Transition::Undo) => self.undo(scenes),
            Some(Transition::Reload) => {
                let now = self.world(scenes).map(|world| snapshots::take(&world));
                self.go_back_to(now, scenes);
            }
            Some(Transition::Tidy) => self.tidy(scenes),
            None => {}
        }
    }

    pub(super) fn enter(&mut self, mut level: LoadedLevel) {
        level.faults.drain(..).for_each(|fault| self.session.faults.report(fault));
        let (registry, nodes) = (&self.session.registry, level.untouched.graph.linear_iter());
        // One with an input may never open, and its level would take memory all the while.
        let open = nodes.filter_map(|node| node.try_get_script::<Mirror>()).filter(|mirror| mirror.input.is_none());
        let beyond = open.filter_map(|mirror| mirror.leads_to(&level.level, &self.session));
        let near: Vec<_> =
            beyond.chain(registry.get(&self.home)).filter(|other| other.key != level.level.key).collect();
        if let Some(left) = self.loaded.take().filter(|left| near.iter().any(|other| other.is_same(&left.level))) {
            self.cache.put(left);
        }
        self.cache.keep_only(&near);
        near.iter().filter(|_| self.looks_ahead).for_each(|other| _ = self.cache.fetch(other, &level.loader));
        self.loaded = Some(level);
    }

    /// None while a level loads. The one that runs is ready at once, and gives no new one.
    fn ready(&mut self, wanted: Level) -> Option<Result<Option<LoadedLevel>, TravelError>> {
        let running = self.loaded.as_ref()?;
        if running.level.is_same(&wanted) {
            return Some(Ok(None));
        }
        let loaded = self.cache.take(&wanted, &running.loader)?;
        Some(loaded.map(Some).map_err(|cause| TravelError::Unreadable { title: wanted.card.title, cause }))
    }

    /// Moves into another tower, once its wizard's level has loaded. `away` is that level's key, unless it is the first.
    fn arrive(&mut self, away: Option<String>, scenes: &mut SceneContainer) {
        let key = away.unwrap_or_else(|| self.home.clone());
        self.session.registry.add_day(&key);
        let running =
            self.loaded.as_ref().map(|running| &running.level).filter(|level| level.key == key && key == self.home);
        let wanted = running.or(self.session.registry.get(&key)).cloned();
        match wanted.map_or(Some(Err(TravelError::NoLongerInstalled)), |wanted| self.ready(wanted)) {
            None => return,
            Some(Ok(None)) => {}
            Some(Ok(Some(level))) => self.enter(level),
            Some(Err(problem)) if key == self.home => self.session.faults.report(problem.to_string()),
            Some(Err(problem)) => {
                self.held_events.push(SimEvent::SentHome(problem));
                if let Some(Transition::Enter(Arrival::Saved(tower))) = self.level.transitions.first() {
                    tower.level = None;
                }
                return;
            }
        }
        let Some(Transition::Enter(arrival)) = self.level.transitions.take_first() else { return };
        self.session.tower = match arrival {
            Arrival::Saved(tower) => *tower,
            Arrival::New { seed, mode } => {
                let mut tower = Tower::new(seed.seed().number, mode);
                if let Some(level) = &self.loaded {
                    level.furnish(&mut tower);
                }
                self.session.seed = seed;
                tower
            }
        };
        self.level = LevelState::default();
        self.resume(scenes);
    }

    /// Goes to another level, once that has loaded.
    fn travel(&mut self, to: Destination, scenes: &mut SceneContainer) {
        let from = self.level.place.level.clone();
        self.session.registry.add_day(&to.level);
        // A mirror means its own pack's level first. The list means the one with that key.
        let registry = &self.session.registry;
        let wanted =
            registry.get(&to.level).filter(|_| to.arrival.is_none()).or(registry.named(&to.level, &from)).cloned();
        let next = match wanted.map_or(Some(Err(TravelError::NotInstalled)), |wanted| self.ready(wanted)) {
            None => return,
            Some(Ok(next)) => next,
            Some(Err(problem)) => {
                self.level.transitions.take_first();
                return self.level.events.push(SimEvent::TravelFailed(problem));
            }
        };
        // A trial always starts as its designer left it, so no book goes in or out.
        let leaves_trial = self.loaded.as_ref().is_some_and(|level| level.is_trial);
        let enters_trial = next.as_ref().map_or(leaves_trial, |level| level.is_trial);
        let book = self.world(scenes).and_then(|mut world| {
            world.stop_watching();
            let book = travel::pack_up(&mut world, !leaves_trial && !enters_trial);
            if leaves_trial {
                world.visit().forget_world();
            }
            book
        });
        if let Some(next) = next {
            self.enter(next);
        }
        let Some(level) = &self.loaded else { return };
        if let Some(book) = book {
            travel::unpack(book, level, &mut self.session);
        }
        let player = &mut self.level.players.local;
        // It may have a part of the pack's. If not, it is taken up again.
        player.equipped.take_if(|_| from.pack.is_some());
        // Or a wizard who has backed into one mirror would back into the next.
        if player.input.walk().y <= 0.0 {
            player.input.release_all();
        }

        self.landing = to.arrival.filter(|_| !enters_trial).map(|arrival| (arrival, from.key));
        let card = &level.level.card;
        self.held_events.push(SimEvent::Arrived { title: card.title.clone(), text: card.text.clone() });
        if enters_trial {
            self.session.tower.visits.entry(level.level.key.clone()).or_default().forget_world();
        }
        self.resume(scenes);
    }

    /// Starts the level as it was left.
    pub(super) fn resume(&mut self, scenes: &mut SceneContainer) {
        let Some(level) = &self.loaded else { return };
        let visit = self.session.tower.visits.get(&level.level.key);
        let kept = visit.and_then(|visit| visit.world.clone());
        let tape = visit.and_then(|visit| Tape::resume(visit.tape.as_ref()?));
        self.session.mode = if level.is_trial { PlayMode::Trial(tape.map(Box::new)) } else { PlayMode::Free };
        self.session.undo_points = visit.map(|visit| visit.undo.clone()).unwrap_or_default();
        self.session.hints_shown = 0;
        self.session.examination = ExaminationState::default();
        self.go_back_to(kept, scenes);
    }

    /// The keys that are down stay down.
    fn go_back_to(&mut self, snapshot: Option<Snapshot>, scenes: &mut SceneContainer) {
        let input = std::mem::take(&mut self.level.players.local.input);
        self.restore(snapshot, scenes);
        self.level.players.local.input = input;
    }

    fn undo(&mut self, scenes: &mut SceneContainer) {
        self.level.transitions.take_first();
        let Some(mut world) = self.world(scenes) else { return };
        let Some(mut before) = world.session.undo_points.pop().map(Snapshot::from) else {
            return world.hint(tr!("running-nothing-undo"));
        };
        if let Some(tape) = world.session.mode.tape() {
            tape.press(Action::Undo);
        }
        snapshots::carry_books_over(&snapshots::take(&world), &mut before);
        nodes::turn_loops(&world.scene.graph);
        self.go_back_to(Some(before), scenes);
    }

    /// Puts everything back as the designer left it. Books keep their marks, and the wizard their knowledge.
    fn tidy(&mut self, scenes: &mut SceneContainer) {
        let tidied = self.world(scenes).filter(|world| world.trial().is_none()).map(|mut world| {
            snapshots::begin_undo_step(&mut world);
            travel::tidied(&world)
        });
        self.restore(tidied, scenes);
    }

    /// Swaps in a fresh copy of the scene, and starts to put a snapshot back into it.
    pub(super) fn restore(&mut self, snapshot: Option<Snapshot>, scenes: &mut SceneContainer) {
        let Some(level) = &mut self.loaded else { return };
        if scenes.is_valid_handle(self.scene) {
            scenes.remove(self.scene);
        }
        // All else pointed into the old scene.
        self.level.players.local.equipped = std::mem::take(&mut self.level).players.local.equipped;
        if level.is_trial && snapshot.is_none() {
            self.session.begin_attempt();
        }
        let mut scene = level.fresh_scene();
        if level.is_trial {
            trials::lay_out(&mut scene.graph, &self.session.examination);
        }
        self.scene = scenes.add(scene);
        let pack_root = level.mount.as_ref().map(|mount| mount.root.clone());
        self.level.place = Place { level: level.level.clone(), is_away: level.level.key != self.home, pack_root };
        self.level.node_ids = NodeIds::new(level.keys.clone());
        // Also with nothing to put back, since no tick may pass before the scripts have started and physics answers.
        self.restoring = Some(Restore::begin(snapshot.unwrap_or_default(), &mut self.level, &level.loader.resources));
    }
}
