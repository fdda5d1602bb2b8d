//! Putting a snapshot back into a fresh copy of its level.
//!
//! A thing exists only once its script has started, and a copy is made from a thing that has. So it takes a few ticks, with the clock held.

use super::{books, machines, statuses};
use crate::nodes;
use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    spells::{saving::SourceReader, SpellManager},
    world::{
        laws::{keeping, load, placement},
        motion, route_sounds, LevelState, Phase, PlayerId, Stride, World,
    },
};
use fyrox::asset::manager::ResourceManager;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::resource::model::Model;
use spellcraft::tower::snapshot::{NodeKey, Pattern, SavedThing, Snapshot};

/// A designer's joint takes its rest pose from its bodies by the second tick, so nothing may move before that has ended.
const FEWEST_TICKS: u32 = 2;
/// Enough for a copy of what a spawned spawner has made. A thing that is still not there has been removed by the designer.
const MOST_TICKS: u32 = 4;

pub(crate) struct Restore {
    snapshot: Snapshot,
    prefabs: FxHashMap<NodeKey, ModelResource>,
    resources: ResourceManager,
    ticks: u32,
    /// One more tick follows, in which scripts catch up: the eyes turn to the view, for one.
    is_placed: bool,
}

/// The node of a thing or a plain body that has started. A thing may have gone with its parent.
fn body(world: &World, key: &NodeKey) -> Option<Handle<Node>> {
    let node_ids = &world.level.node_ids;
    let has_started = |&node: &Handle<Node>| world.thing(node).is_some() || node_ids.plain_bodies().contains(&node);
    node_ids.node(key).filter(|&node| world.scene.graph.is_valid_handle(node)).filter(has_started)
}

impl Restore {
    /// Call before the scene's scripts start.
    pub fn begin(snapshot: Snapshot, level: &mut LevelState, resources: &ResourceManager) -> Self {
        let mut prefabs = FxHashMap::default();
        for thing in &snapshot.things {
            if let Some(Pattern::Prefab(id)) = thing
                .pattern
                .as_ref()
                .filter(|pattern| !matches!(pattern, Pattern::Prefab(id) if prefabs.contains_key(id)))
            {
                let file = id.parse().ok().and_then(|id| resources.uuid_to_resource_path(id));
                let file = file.filter(|file| file.starts_with("data") && file.extension() == Some("rgs".as_ref()));
                prefabs.extend(
                    file.and_then(|file| resources.try_request::<Model>(file)).map(|prefab| (id.clone(), prefab)),
                );
            }
        }
        level.phase = Phase::Restoring;
        level.node_ids.newcomers = snapshot.newcomers;
        let restoring = Self { snapshot, prefabs, resources: resources.clone(), ticks: 0, is_placed: false };
        restoring.set_puzzles(level);
        restoring
    }

    fn set_puzzles(&self, level: &mut LevelState) {
        let (node_ids, snapshot) = (&level.node_ids, &self.snapshot);
        level.puzzles.signals.extend(snapshot.signals.iter().filter_map(|key| node_ids.node(key)));
        let counters = snapshot
            .counters
            .iter()
            .filter_map(|(key, counter, value)| Some(((node_ids.node(key)?, *counter), value.get())));
        level.puzzles.counters.extend(counters);
    }

    /// Call after each update of the engine. Returns whether the level is whole.
    pub fn step(&mut self, world: &mut World) -> bool {
        if self.is_placed {
            world.level.players.local.carried = self.snapshot.carried.as_ref().and_then(|key| body(world, key));
            world.level.phase = Phase::Running;
            return true;
        }
        self.is_placed = self.make_all(world);
        if self.is_placed {
            self.put_all_back(world);
            self.start_physics(world);
        }
        false
    }

    /// Returns whether all are there that will be.
    fn make_all(&mut self, world: &mut World) -> bool {
        let level = &mut world.level;
        let has_started = level.magic.manager.is_some() && level.players.local.body.is_some();
        if !has_started || self.prefabs.values().any(ModelResource::is_loading) {
            level.phase = Phase::AwaitingFiles;
            return false;
        }
        level.phase = Phase::Restoring;
        self.ticks += 1;
        self.set_puzzles(world.level);
        let things = &self.snapshot.things;
        let made = things.iter().filter(|saved| self.make(saved, world)).count();
        if made > 0 && !self.prefabs.is_empty() {
            route_sounds(&mut world.scene.graph, &self.resources);
        }
        let are_all_there = things.iter().all(|saved| body(world, &saved.key).is_some());
        self.ticks >= MOST_TICKS || (self.ticks >= FEWEST_TICKS && are_all_there)
    }

    /// Does something for each of the snapshot's things that is there. One's failure stops no other.
    fn each(&self, world: &mut World, mut act: impl FnMut(&mut World, Handle<Node>, &SavedThing) -> GameResult) {
        for saved in &self.snapshot.things {
            if let Some(node) = body(world, &saved.key) {
                let result = act(world, node, saved);
                world.report(node, result);
            }
        }
    }

    fn put_all_back(&self, world: &mut World) {
        let snapshot = &self.snapshot;
        if let Some((ticks, age)) = snapshot.time {
            world.session.clock.set_world_time(ticks, age);
        }
        if let Some(chance) = &snapshot.chance {
            world.session.random = chance.clone();
        }
        let mut unmoved = FxHashSet::default();
        self.each(world, |world, node, saved| {
            let stays = placement::follows_level(world, node, saved, snapshot);
            unmoved.extend(stays.then_some(node));
            keeping::put_back(world, node, saved, stays).and(books::put_back(world, node, saved))
        });
        let result = self.put_wizard_back(world);
        world.report(world.level.players.local.body, result);
        world.level.looks.is_silent = true;
        let result = self.put_magic_back(world);
        world.level.looks.is_silent = false;
        world.report(world.level.magic.manager, result);
        self.each(world, |world, node, saved| {
            let result = if unmoved.contains(&node) { Ok(()) } else { keeping::put_motion_back(world, node, saved) };
            keeping::meet_fate(world, node, saved.fate);
            result
        });
    }

    fn put_wizard_back(&self, world: &mut World) -> GameResult {
        let snapshot = &self.snapshot;
        let book =
            |key: &Option<NodeKey>| body(world, key.as_ref()?).filter(|&book| Spellbook::of(world, book).is_ok());
        let (last, held) = (book(&snapshot.last_book), book(&snapshot.held_book));
        let level = &mut world.level;
        level.players.local.last_book = last;
        level.puzzles.seals_of_deed = snapshot.seals_of_deed;
        level.players.local.has_book_strayed = snapshot.has_book_strayed;
        if let Some([yaw, pitch]) = snapshot.view {
            level.players.local.yaw = yaw.get();
            level.players.local.pitch = pitch.get();
        }
        level.players.local.stride = Stride {
            is_grounded: snapshot.stride.is_grounded,
            jump_wish: snapshot.stride.jump_wish.get(),
            carrier: keeping::vector(snapshot.stride.carrier),
            helm: snapshot.stride.helm.as_ref().and_then(|helm| level.node_ids.node(helm)),
            is_steering: snapshot.stride.is_steering,
            ..Stride::default()
        };
        held.map_or(Ok(()), |book| motion::hold(world, PlayerId::LOCAL, book))
    }

    fn put_magic_back(&self, world: &mut World) -> GameResult {
        let snapshot = &self.snapshot;
        world.level.players.local.commands = snapshot.commands;
        let sources = SourceReader::new(&snapshot.magic, SpellManager::of(world)?.catalogue().words(), world);
        self.each(world, |world, node, saved| {
            let borne =
                saved.statuses.iter().filter_map(|status| statuses::read(world, saved, status, &sources)).collect();
            keeping::put_effects_back(world, node, saved, borne)
        });
        machines::put_back(world, snapshot).and(SpellManager::put_back(world, &snapshot.magic, &sources))
    }

    fn start_physics(&self, world: &mut World) {
        let snapshot = &self.snapshot;
        // In a level that has changed, anything may have lost its support.
        let is_same = !placement::has_changed(world, snapshot);
        let mut sleepers: FxHashSet<_> = world.level.things.keys().copied().filter(|_| is_same).collect();
        self.each(world, |_, node, saved| {
            _ = if saved.is_awake || !is_same { sleepers.remove(&node) } else { sleepers.insert(node) };
            Ok(())
        });
        sleepers.remove(&world.level.players.local.body);
        nodes::prime_physics(&mut world.scene.graph, |node| sleepers.contains(&node));
        for node in sleepers {
            keeping::note_sleep(world, node);
        }
        if !is_same {
            self.each(world, |world, node, _| placement::free_from_walls(world, node));
        } else if let Some(saved) = &snapshot.load {
            load::put_back(world, saved);
        }
    }

    /// Makes a newcomer's node, if it has none yet and what it is made from is there. Returns whether it did.
    fn make(&self, saved: &SavedThing, world: &mut World) -> bool {
        let node_ids = &world.level.node_ids;
        let Some(pattern) = saved.pattern.as_ref().filter(|_| node_ids.node(&saved.key).is_none()) else {
            return false;
        };
        let at = keeping::pose_of(saved).unwrap_or(world.pose(world.level.players.local.eye));
        let node = match pattern {
            Pattern::Node(key) => node_ids
                .node(key)
                .filter(|&original| {
                    world.thing(original).is_some()
                        && world.scene.graph.is_valid_handle(original)
                        && !world.is_wizard(original)
                })
                .map(|original| {
                    let copy = nodes::copy_subtree(&mut world.scene.graph, original);
                    _ = nodes::place(&mut world.scene.graph, copy, at);
                    copy
                }),
            Pattern::Prefab(id) => self.prefabs.get(id).and_then(|prefab| nodes::spawn(prefab, world.scene, at).ok()),
        };
        let Some(node) = node else { return false };
        if let Some((book, [red, green, blue])) =
            world.scene.graph[node].try_get_script_mut::<Spellbook>().zip(saved.cover)
        {
            *book.colour = Color::opaque(red, green, blue);
        }
        world.level.node_ids.add(node, saved.key.clone(), pattern.clone());
        true
    }
}
