use super::{machines, statuses};
use crate::{
    books::Spellbook,
    engine::prelude::*,
    world::{laws::keeping, World},
};
use spellcraft::tower::snapshot::{NodeKey, Real, SavedThing, Snapshot};

const UNDO_DEPTH: usize = 10;

/// What snapshots call a node.
pub fn key_of(world: &World, node: Handle<Node>) -> Option<NodeKey> {
    world.session.level.roster.key(node).cloned()
}

pub fn node_of(world: &World, key: &NodeKey) -> Option<Handle<Node>> {
    world.session.level.roster.node(key)
}

/// The level as it is now. Shapes in flight are not in it.
pub fn take(world: &World) -> Snapshot {
    let (level, mut snapshot, unchanged) = (&world.session.level, Snapshot::default(), SavedThing::default());
    let key = |node| level.roster.key(node).cloned();
    snapshot.things.reserve(level.things.len());
    for (node, mut saved, thing) in keeping::each_thing(world) {
        let borne = thing.into_iter().flat_map(|thing| thing.statuses.all().iter().map(move |status| (thing, status)));
        saved.statuses = borne.filter_map(|(thing, status)| statuses::written(world, thing, status)).collect();
        saved.pattern = level.roster.pattern(node).cloned();
        if let Some(book) =
            world.scene.graph.try_get_node(node).ok().and_then(|node| node.try_get_script::<Spellbook>())
        {
            saved.page = saved.pattern.is_some().then(|| book.page().clone());
            saved.cover = saved.pattern.is_some().then(|| book.cover());
        }
        if let Some(key) = key(node).filter(|_| saved != unchanged) {
            saved.key = key;
            snapshot.things.push(saved);
        }
    }
    snapshot.things.sort_unstable_by(|one, other| one.key.cmp(&other.key));
    snapshot.view = Some([level.player.yaw, level.player.pitch].map(Real::of));
    snapshot.held_book = level.player.held_book.and_then(key);
    snapshot.last_book = level.last_book.and_then(key);
    snapshot.signals = level.signals.iter().filter_map(|&node| key(node)).collect();
    snapshot.signals.sort();
    let counted = level.counters.iter().filter(|(_, &value)| value != 0.0);
    snapshot.counters =
        counted.filter_map(|(&(node, counter), &value)| Some((key(node)?, counter, Real::of(value)))).collect();
    snapshot.counters.sort_by(|one, other| (&one.0, one.1).cmp(&(&other.0, other.1)));
    snapshot.newcomers = level.roster.newcomers;
    machines::write(world, &mut snapshot);
    snapshot
}

/// None while the wizard is dead, which is no moment to come back to.
fn take_alive(world: &World) -> Option<Snapshot> {
    let player = &world.session.level.player;
    let is_alive = player.death.is_none() && world.thing(player.body).is_some_and(|wizard| wizard.health > 0.0);
    (is_alive && world.session.is_running()).then(|| take(world))
}

/// Call before a cast or a tidy, so that it can be undone.
pub(crate) fn before_deed(world: &mut World) {
    let now = take_alive(world);
    world.session.level.seals_of_deed = 0;
    let past = &mut world.session.past;
    past.extend(now);
    past.drain(..past.len().saturating_sub(UNDO_DEPTH));
}

/// Brings the session's `travels` up to date with this level. A dead wizard's is kept as undo would have it.
pub fn keep(world: &mut World) {
    if !world.session.is_running() || world.session.screening.is_some() {
        return;
    }
    let snapshot = take_alive(world).or_else(|| world.session.past.back().cloned());
    let seals = world.session.level.seals.len();
    world.session.travels.level = world.session.level.place.away_key().map(Into::into);
    let visit = world.session.visit();
    (visit.seals, visit.world) = (seals, snapshot.or(visit.world.take()));
}
