//! What happens when health runs out, and how it is undone.

use super::{auras, forces, harm};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
    player::PlayerId,
    things::{Aftermath, OutOfHealth, Remains, Rig, Thing},
};

/// The tumble that topples a killed dummy, in radians a second.
const TOPPLE: f32 = 5.0;

const MOST_REMAINS: usize = 64;

/// Carries out the ending of a thing that has no health left or has left the world.
pub(crate) fn meet_ending(world: &mut World, node: Handle<Node>) -> GameResult {
    let (is_lost, is_wizard) =
        (world.pose(node).translation.y < *world.level.tuning.mechanics.abyss, world.is_wizard(node));
    if world.thing(node).is_none_or(|thing| thing.health > 0.0 && !is_lost) {
        return Ok(());
    }
    motion::unrig(world, node)?;
    let Some(thing) = world.thing_mut(node) else { return Ok(()) };
    // Mended, or back on its feet, a conjured thing must still go when it is stripped.
    thing.statuses.end(|status| thing.rigging.effect(Rig::Conjured) != Some(&status.id));
    let (home, is_copy) = (thing.home, thing.copied_at.is_some());
    match *thing.spec.ending {
        OutOfHealth::Dies if is_wizard => {
            thing.health = 0.0;
            let cause = if is_lost { "falling-off".to_owned() } else { thing.last_harm.clone() };
            let (id, puzzles) = (world.owner_of(node), &world.level.puzzles);
            if let Some(&checkpoint) = puzzles.checkpoints.iter().find(|&own| puzzles.signals.contains(own)) {
                world.hint(tr!("endings-back-checkpoint-after", cause = spellcraft::tower::cause_in_words(&cause)));
                return revive(world, id, world.pose(checkpoint));
            }
            if world.level.players[id].death.is_none() {
                if !world.is_replay() && id == PlayerId::LOCAL {
                    *world.session.tower.deaths.entry(cause.clone()).or_default() += 1;
                }
                world.level.players[id].death = Some(cause);
                show_debris(world, node)?;
            }
            if is_lost {
                motion::body_mut(world, node)?.lock_translation(true);
                motion::set_velocity(world, node, Vec3::zeros())?;
            }
            Ok(())
        }
        OutOfHealth::GetsUp if !is_lost => lie_and_get_up(world, node),
        OutOfHealth::Returns | OutOfHealth::GetsUp if !is_copy => {
            show_debris(world, node)?;
            restore(world, node, home)
        }
        _ if is_lost => destroy(world, node),
        _ => shatter(world, node),
    }
}

fn revive(world: &mut World, id: PlayerId, at: Pose) -> GameResult {
    let player = &mut world.level.players[id];
    (player.stride, player.carried) = (Default::default(), None);
    player.turn_toward((at.rotation * Vec3::z()).component_mul(&Vec3::new(1.0, 0.0, 1.0)), 1.0);
    let body = player.body;
    restore(world, body, at.translation.into())
}

/// Removes a thing for good.
pub fn destroy(world: &mut World, node: Handle<Node>) -> GameResult {
    if take_out(world, node)?.is_some() {
        world.scene.graph.remove_node(node);
    }
    Ok(())
}

fn shatter(world: &mut World, node: Handle<Node>) -> GameResult {
    let point = world.things().centre(node);
    motion::set_size(world, node, 1.0)?;
    forces::feel(world, node, Default::default())?;
    if let Some(thing) = take_out(world, node)? {
        if !thing.spec.releases.trim().is_empty() {
            world.level.magic.aftermath.push(Aftermath::Spill { effect: thing.spec.releases.to_string(), point });
        }
        let (at, caster) = (Pose::from_parts(point.into(), nodes::facing(Vec3::y())), world.level.players.local.body);
        world.level.magic.aftermath.extend(thing.contents.clone().map(|spell| Aftermath::Release {
            spell,
            at,
            caster,
        }));
        world.scene.graph[node].set_enabled(false);
        world.level.remains.push(Remains { node, thing, seconds_left: *world.level.tuning.nature.mendable_seconds });
    }
    Ok(())
}

fn take_out(world: &mut World, node: Handle<Node>) -> Result<Option<Thing>, GameError> {
    motion::unrig(world, node)?;
    motion::let_go(world, node)?;
    let debris = show_debris(world, node);
    world.report(node, debris);
    let mut thing = world.level.things.shift_remove(&node);
    thing
        .iter_mut()
        .flat_map(|thing| thing.auras.drain(..).map(|aura| aura.1).chain(thing.leash.take().map(|leash| leash.look)))
        .for_each(|look| world.sights().release(look));
    Ok(thing)
}

pub(super) fn sweep_up_remains(world: &mut World) {
    let (dt, graph) = (world.dt(), &mut world.scene.graph);
    let mut surplus = world.level.remains.len().saturating_sub(MOST_REMAINS);
    world.level.remains.retain_mut(|remains| {
        remains.seconds_left -= dt;
        let stays = surplus == 0 && remains.seconds_left > 0.0;
        surplus = surplus.saturating_sub(1);
        if !stays && graph.is_valid_handle(remains.node) {
            graph.remove_node(remains.node);
        }
        stays && graph.is_valid_handle(remains.node)
    });
}

/// Puts back together the things that broke within `radius` of a point, and returns them.
pub fn reassemble(world: &mut World, point: Vec3, radius: f32) -> Result<Vec<Handle<Node>>, GameError> {
    let graph = &world.scene.graph;
    let is_near =
        |remains: &mut Remains| (nodes::pose(graph, remains.node).translation.vector - point).norm() <= radius;
    let mut mended = Vec::new();
    for Remains { node, thing, .. } in world.level.remains.extract_if(.., is_near).collect::<Vec<_>>() {
        world.scene.graph.try_get_node_mut(node)?.set_enabled(true);
        world.level.add_thing(node, thing);
        restore(world, node, world.pose(node))?;
        harm::heal(world, node, f32::INFINITY);
        mended.push(node);
    }
    Ok(mended)
}

fn lie_and_get_up(world: &mut World, node: Handle<Node>) -> GameResult {
    let (dt, foot, rotation) = (world.dt(), world.things().foot(node), world.pose(node).rotation);
    let Some(thing) = world.thing_mut(node) else {
        return Ok(());
    };
    match &mut thing.seconds_down {
        None => {
            thing.seconds_down = Some(0.0);
            motion::set_spin(world, node, rotation * Vec3::x() * -TOPPLE)
        }
        Some(seconds) if *seconds < *thing.spec.recovery_seconds => {
            *seconds += dt;
            Ok(())
        }
        Some(_) => {
            let upright = Pose::from_parts(foot.into(), thing.home.rotation);
            restore(world, node, upright)
        }
    }
}

/// Never better than it started, or breaking a cracked urn would mend it.
fn restore(world: &mut World, node: Handle<Node>, at: Pose) -> GameResult {
    if let Some(thing) = world.thing_mut(node) {
        thing.health = thing.spec.starting_health();
        thing.seconds_down = None;
    }
    world.level.players.drop_carried(node);
    motion::set_size(world, node, 1.0)?;
    motion::teleport(world, node, at)
}

fn show_debris(world: &mut World, node: Handle<Node>) -> GameResult {
    let own = world.thing(node).and_then(|thing| (*thing.spec.debris).clone());
    auras::flash_on(world, own.or_else(|| (*world.things().substance_of(node)?.debris).clone()).as_ref(), node)
}
