//! Duplicating and conjuring things, and finding room for them.

use super::{endings, forces, machines, restraint};
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion::{self, joints},
    things::{Health, Influence, Rig, Status, Thing},
    work::WorkCounter,
};
use crate::{assets, nodes};

/// Past this many loose props, the oldest copies crumble.
pub const MOST_PROPS: usize = 600;

/// In one tick. A blast that would copy a whole room copies what is nearest.
const MOST_FRESH_COPIES: usize = 64;

/// Clearance around a placed thing, in metres.
const GAP: f32 = 0.03;

/// Makes up to `count` copies beside a thing, at normal size, as far as there is room.
/// Returns their middles.
pub fn duplicate(world: &mut World, node: Handle<Node>, count: usize) -> Result<Vec<Vec3>, GameError> {
    let count = count.min(MOST_FRESH_COPIES - world.level.fresh_copies);
    let Some(thing) = world.thing(node).filter(|thing| count > 0 && thing.is_loose && !world.is_wizard(node)) else {
        return Ok(Vec::new());
    };
    let (size, is_held, felt) = (thing.size, thing.is_held, thing.felt);
    let (half_extents, offset) = (thing.build.half_extents, thing.build.centre);
    let source = if is_held { motion::drop_pose(world, node) } else { world.pose(node) };
    let middle = source.translation.vector + source.rotation * thing.centre_offset();

    // A ring around it in its own plane, then the same ring a layer up.
    let spacing = (thing.half_extents() + half_extents).add_scalar(GAP);
    let ring = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 0)];
    let cells = [0, 1, -1].into_iter().flat_map(|y| ring.map(|(x, z)| Vec3::new(x as f32, y as f32, z as f32)));
    let mut spots: Vec<_> = cells
        .filter(|cell| is_held || *cell != Vec3::zeros())
        .map(|cell| middle + source.rotation * cell.component_mul(&spacing) + Vec3::y() * GAP)
        .filter(|&spot| world.physics().wall_between(middle, spot).is_none())
        .filter(|&spot| world.physics().is_free(Pose::from_parts(spot.into(), source.rotation), half_extents, |_| true))
        .take(count)
        .collect();

    // This tick's copies are not things yet.
    let surplus = crumble_copies(world, world.level.fresh_copies + spots.len(), node)?;
    spots.truncate(spots.len().saturating_sub(surplus));
    world.level.fresh_copies += spots.len();
    world.level.work.add(WorkCounter::COPY * spots.len() as u64);
    motion::set_size(world, node, 1.0)?;
    forces::feel(world, node, Default::default())?;
    restraint::brake(world, node, 0.0)?;
    let group = joints::set_group(world, node, None)?;
    let copies: Vec<_> = spots.iter().map(|_| nodes::copy_subtree(&mut world.scene.graph, node)).collect();
    motion::set_size(world, node, size)?;
    forces::feel(world, node, felt)?;
    joints::set_group(world, node, group)?;
    for (&copy, spot) in copies.iter().zip(&spots) {
        world.level.node_ids.add_copy(&world.scene.graph, copy, node);
        motion::set_held(world, copy, false, world.scene.graph.get_root())?;
        let origin = spot - source.rotation * offset;
        nodes::place(&mut world.scene.graph, copy, Pose::from_parts(origin.into(), source.rotation))?;
        pass_on_conjuring(world, node, copy)?;
    }
    Ok(spots)
}

/// A copy of what is conjured is conjured too: it lasts as long, and goes when it is stripped.
fn pass_on_conjuring(world: &mut World, original: Handle<Node>, copy: Handle<Node>) -> GameResult {
    let Some(thing) = world.thing(original) else { return Ok(()) };
    let effect = thing.rigging.effect(Rig::Conjured);
    let Some(being) = thing.statuses.all().iter().find(|status| Some(&status.id) == effect) else { return Ok(()) };
    let (being, spec) = (Status { influence: Influence::default(), ..being.clone() }, thing.spec.clone());
    start_at_once(world, copy, spec)?;
    machines::rig(world, copy, Rig::Conjured, Vec3::zeros(), being)
}

/// Makes a new node a thing, which counts as a copy, without waiting for its script.
fn start_at_once(world: &mut World, node: Handle<Node>, spec: Health) -> GameResult {
    let thing = Thing::new(&mut world.scene.graph, node, spec, Some(world.session.clock.world_ticks()))?;
    world.level.add_thing(node, thing);
    Ok(())
}

/// Makes a prefab a thing at once, which counts as a copy. None if there is no room among the props.
pub(crate) fn conjure(world: &mut World, prefab: &ModelResource, at: Pose) -> Result<Option<Handle<Node>>, GameError> {
    let fresh = world.level.fresh_copies;
    if fresh >= MOST_FRESH_COPIES || crumble_copies(world, fresh + 1, Handle::NONE)? > 0 {
        return Ok(None);
    }
    let mut spec =
        assets::script_in::<Health>(prefab).map_err(|problem| GameError::str(format!("what it conjures {problem}")))?;
    spec.has_started = true;
    let node = nodes::spawn(prefab, world.scene, at)?;
    world.level.node_ids.enrol(&world.scene.graph, node);
    start_at_once(world, node, spec)?;
    let level = &mut world.level;
    level.work.add(WorkCounter::COPY);
    level.fresh_copies += 1;
    Ok(Some(node))
}

/// Removes the oldest copies but `spared`, until `more` props would be within the limit. Returns by how many it fell short.
pub(super) fn crumble_copies(world: &mut World, more: usize, spared: Handle<Node>) -> Result<usize, GameError> {
    let most = (MOST_PROPS as f32 * world.level.magic.limits.props) as usize;
    if world.level.things.len() + more <= most {
        return Ok(0);
    }
    let others = world.level.things.iter().filter(|(&node, _)| node != spared);
    let mut copies: Vec<_> = others.filter_map(|(&node, thing)| Some((thing.copied_at?, node))).collect();
    copies.sort_by_key(|&(tick, _)| tick);
    let surplus = (world.things().loose_props() + more).saturating_sub(most);
    copies.iter().take(surplus).try_for_each(|&(_, node)| endings::destroy(world, node))?;
    Ok(surplus.saturating_sub(copies.len()))
}
