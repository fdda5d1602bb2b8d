//! Putting a snapshot back into a fresh copy of its level.
//!
//! A thing exists only once its script has started, and a copy is made from a thing that has. So it takes a few ticks, with the clock held.

use super::{machines, statuses};
use crate::{
    books::Spellbook,
    engine::{self, prelude::*},
    world::{laws::keeping, motion, route_sounds, LevelState, World},
};
use fyrox::{asset::manager::ResourceManager, fxhash::FxHashMap, resource::model::Model};
use spellcraft::tower::snapshot::{Fate, NodeKey, Pattern, SavedThing, Snapshot};

/// Enough for a copy of what a spawned spawner has made. A thing that is still not there has been removed by the designer.
const MOST_TICKS: u32 = 4;

pub(crate) struct Waking {
    snapshot: Snapshot,
    /// The places in it of the things that are yet to be put back.
    waiting: Vec<usize>,
    prefabs: FxHashMap<NodeKey, ModelResource>,
    resources: ResourceManager,
    ticks: u32,
}

impl Waking {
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
        (level.is_waking, level.roster.newcomers) = (true, snapshot.newcomers);
        let waking = Self {
            waiting: (0..snapshot.things.len()).collect(),
            snapshot,
            prefabs,
            resources: resources.clone(),
            ticks: 0,
        };
        waking.set_puzzles(level);
        waking
    }

    fn set_puzzles(&self, level: &mut LevelState) {
        let (roster, snapshot) = (&level.roster, &self.snapshot);
        level.signals.extend(snapshot.signals.iter().filter_map(|key| roster.node(key)));
        let counters = snapshot
            .counters
            .iter()
            .filter_map(|(key, counter, value)| Some(((roster.node(key)?, *counter), value.get())));
        level.counters.extend(counters);
    }

    /// Call after each update of the engine. Returns whether the level is whole.
    pub fn step(&mut self, world: &mut World) -> bool {
        let level = &world.session.level;
        if level.manager.is_none()
            || level.player.body.is_none()
            || self.prefabs.values().any(ModelResource::is_loading)
        {
            return false;
        }
        self.ticks += 1;
        self.set_puzzles(&mut world.session.level);
        // All copies first, while what they are made from is as it started.
        let things = &self.snapshot.things;
        let made = self.waiting.iter().filter(|&&place| self.make(&things[place], world)).count();
        if made > 0 && !self.prefabs.is_empty() {
            route_sounds(&mut world.scene.graph, &self.resources);
        }
        // A thing may have gone with its parent.
        let roster = |world: &World, key| {
            world
                .session
                .level
                .roster
                .node(key)
                .filter(|&node| world.thing(node).is_some() && world.scene.graph.is_valid_handle(node))
        };
        self.waiting.retain(|&place| {
            let Some(node) = roster(world, &things[place].key) else { return true };
            let result = put_back(world, node, &things[place]);
            world.report(node, result);
            false
        });
        if let Some([yaw, pitch]) = self.snapshot.view {
            (world.session.level.player.yaw, world.session.level.player.pitch) = (yaw.get(), pitch.get());
        }
        if !self.waiting.is_empty() && self.ticks < MOST_TICKS {
            return false;
        }
        world.session.level.last_book = self.snapshot.last_book.as_ref().and_then(|key| roster(world, key));
        let held = self.snapshot.held_book.as_ref().and_then(|key| roster(world, key));
        if let Some(book) = held.filter(|&book| Spellbook::of(world, book).is_ok()) {
            let result = motion::hold(world, book);
            world.report(book, result);
        }
        // Last, since a leash may be tied to a newcomer.
        for saved in things.iter().filter(|saved| !saved.statuses.is_empty()) {
            let Some(bearer) = roster(world, &saved.key) else { continue };
            let result = saved.statuses.iter().try_for_each(|status| statuses::put_back(world, bearer, status));
            world.report(bearer, result);
        }
        let result = machines::put_back(world, &self.snapshot);
        world.report(world.session.level.manager, result);
        world.session.level.is_waking = false;
        true
    }

    /// Makes a newcomer's node, if it has none yet and what it is made from is there. Returns whether it did.
    fn make(&self, saved: &SavedThing, world: &mut World) -> bool {
        let roster = &world.session.level.roster;
        let Some(pattern) = saved.pattern.as_ref().filter(|_| roster.node(&saved.key).is_none()) else { return false };
        let at = keeping::pose_of(saved).unwrap_or(world.pose(world.session.level.player.eye));
        let node = match pattern {
            Pattern::Node(key) => roster
                .node(key)
                .filter(|&original| {
                    world.thing(original).is_some()
                        && world.scene.graph.is_valid_handle(original)
                        && original != world.session.level.player.body
                })
                .map(|original| {
                    let copy = engine::copy_subtree(&mut world.scene.graph, original);
                    _ = engine::place(&mut world.scene.graph, copy, at);
                    copy
                }),
            Pattern::Prefab(id) => self.prefabs.get(id).and_then(|prefab| engine::spawn(prefab, world.scene, at).ok()),
            _ => None,
        };
        let Some(node) = node else { return false };
        if let Some((book, [red, green, blue])) =
            world.scene.graph[node].try_get_script_mut::<Spellbook>().zip(saved.cover)
        {
            *book.colour = Color::opaque(red, green, blue);
        }
        world.session.level.roster.add(node, saved.key.clone(), pattern.clone());
        true
    }
}

fn put_back(world: &mut World, node: Handle<Node>, saved: &SavedThing) -> GameResult {
    if let Some((book, page)) = world.scene.graph[node].try_get_script_mut::<Spellbook>().zip(saved.page.clone()) {
        if saved.pattern.is_some() {
            book.unshelve();
        }
        Spellbook::write(world, node, page)?;
    }
    // Now, since a broken thing is about to be set aside.
    if matches!(saved.fate, Fate::Broken(_)) {
        saved.statuses.iter().try_for_each(|status| statuses::put_back(world, node, status))?;
    }
    keeping::put_back(world, node, saved)
}
