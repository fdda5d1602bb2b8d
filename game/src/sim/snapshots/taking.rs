use super::{books, machines, statuses};
use crate::prelude::*;
use crate::sim::{
    spells::{
        saving::{self, SourceWriter},
        SpellManager,
    },
    world::{
        laws::{keeping, load},
        World,
    },
};
use spellcraft::tower::{
    fit_visits,
    snapshot::{NodeKey, Real, SavedStride, SavedThing, Snapshot},
};

const UNDO_DEPTH: usize = 10;

/// What snapshots call a node.
pub fn key_of(world: &World, node: Handle<Node>) -> Option<NodeKey> {
    world.level.node_ids.key(node).cloned()
}

pub fn node_of(world: &World, key: &NodeKey) -> Option<Handle<Node>> {
    world.level.node_ids.node(key)
}

/// The whole level as it is now. Call between two ticks. What the player's hand is doing is not in it: the keys, and a swing of the wand.
pub fn take(world: &World) -> Snapshot {
    let Ok(manager) = SpellManager::of(world) else { return Snapshot::default() };
    let (level, clock, key) = (&world.level, &world.session.clock, |node| key_of(world, node));
    let mut sources = SourceWriter::new(world, manager.catalogue().words());
    let mut signals: Vec<_> = level.puzzles.signals.iter().filter_map(|&node| key(node)).collect();
    signals.sort();
    let counted = level
        .puzzles
        .counters
        .iter()
        .filter(|(&(node, _), &value)| value != 0.0 && world.scene.graph.is_valid_handle(node));
    let mut counters: Vec<_> =
        counted.filter_map(|(&(node, counter), &value)| Some((key(node)?, counter, Real::of(value)))).collect();
    counters.sort_by(|one, other| (&one.0, one.1).cmp(&(&other.0, other.1)));
    let mut snapshot = Snapshot {
        things: things(world, &mut sources),
        view: Some([level.players.local.yaw, level.players.local.pitch].map(Real::of)),
        held_book: level.players.local.held_book.and_then(key),
        last_book: level.players.local.last_book.and_then(key),
        signals,
        counters,
        newcomers: level.node_ids.newcomers,
        layout: Some(level.node_ids.layout()),
        time: Some((clock.world_ticks(), clock.age())),
        chance: Some(world.session.random.clone()),
        carried: level.players.local.carried.and_then(key),
        stride: stride(world),
        has_book_strayed: level.players.local.has_book_strayed,
        commands: level.players.local.commands,
        seals_of_deed: level.puzzles.seals_of_deed,
        magic: saving::write(manager.runtime(), sources, world),
        load: load::saved(world),
        ..Snapshot::default()
    };
    machines::write(world, &mut snapshot);
    snapshot
}

fn things(world: &World, sources: &mut SourceWriter) -> Vec<SavedThing> {
    let (node_ids, unchanged) = (&world.level.node_ids, SavedThing::default());
    let mut things = Vec::new();
    let is_guest = |node| node != world.player().body && world.is_wizard(node);
    for (node, mut saved, thing) in keeping::each_thing(world).filter(|(node, ..)| !is_guest(*node)) {
        let borne = thing.into_iter().flat_map(|thing| thing.statuses.all());
        saved.statuses = borne.filter_map(|status| statuses::written(world, status, sources)).collect();
        saved.pattern = node_ids.pattern(node).cloned();
        books::describe(world, node, &mut saved);
        if let Some(key) = node_ids.key(node).filter(|_| saved != unchanged) {
            things.push(SavedThing { key: key.clone(), ..saved });
        }
    }
    things.sort_unstable_by(|one, other| one.key.cmp(&other.key));
    things
}

fn stride(world: &World) -> SavedStride {
    let player = &world.level.players.local;
    SavedStride {
        is_grounded: player.stride.is_grounded && !world.thing(player.body).is_some_and(|wizard| wizard.was_thrown),
        jump_wish: Real::of(player.stride.jump_wish.max(0.0)),
        carrier: keeping::reals(player.stride.carrier),
        helm: player.stride.helm.and_then(|helm| key_of(world, helm)),
        is_steering: player.stride.is_steering,
    }
}

fn is_alive(world: &World) -> bool {
    let player = &world.level.players.local;
    player.death.is_none() && world.thing(player.body).is_some_and(|wizard| wizard.health > 0.0)
}

/// Call before a cast, a tidy or a waking, so that it can be undone.
pub(crate) fn begin_undo_step(world: &mut World) {
    add_undo_point(world);
    world.level.puzzles.seals_of_deed = 0;
}

/// A dead wizard comes back from it whole, at the start point.
pub fn add_undo_point(world: &mut World) {
    if !world.is_running() || world.examination().is_some() {
        return;
    }
    let mut now = take(world);
    if !is_alive(world) {
        let wizard = key_of(world, world.level.players.local.body);
        now.things.retain(|thing| Some(&thing.key) != wizard.as_ref());
        now = Snapshot { view: None, carried: None, stride: SavedStride::default(), ..now };
    }
    let undo_points = &mut world.session.undo_points;
    undo_points.push(now.into());
    undo_points.drain(..undo_points.len().saturating_sub(UNDO_DEPTH));
}

/// Brings the tower up to date with this level. A dead wizard's is kept as undo would have it.
pub fn keep(world: &mut World) {
    if !world.is_running() || world.is_replay() {
        return;
    }
    let (mut undo, now) = (world.session.undo_points.clone(), take(world));
    let is_alive = is_alive(world);
    let snapshot = match is_alive {
        true => Some(now),
        false => undo.pop().map(Snapshot::from).map(|mut before| {
            books::carry_books_over(&now, &mut before);
            before
        }),
    };
    let level = &world.level;
    let tape = world.session.mode.tape().and_then(|tape| {
        // It learns a tick's view only as the next begins.
        tape.see([level.players.local.yaw, level.players.local.pitch], false);
        tape.suspend(!is_alive)
    });
    let (here, seals, is_trial) = (level.place.level.key.clone(), level.puzzles.seals.len(), level.trial.is_some());
    // Nothing that the wizard does there lasts, and a world is of one layout.
    let is_examination = world.examination().is_some();
    world.session.tower.level = level.place.away_key().map(Into::into);
    let visit = world.visit();
    visit.seals = seals;
    if snapshot.is_some() && !is_examination {
        visit.world = snapshot;
        visit.undo = undo;
        visit.tape = tape;
    }
    fit_visits(&mut world.session.tower.visits, &here, is_trial);
}
