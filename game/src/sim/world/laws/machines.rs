//! What the rigs on a thing do from tick to tick.

use super::{endings, harm, helms, hinges};
use crate::nodes::ease;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion::{self, joints},
    things::{JointKind, Rig, Status},
};

/// Glue with nothing to hold feels for a neighbour once in this many ticks.
const TACKY_TICKS: u64 = 4;

/// Gives a thing an effect and the rig that it keeps, in place of any earlier one of that effect.
pub(crate) fn rig(world: &mut World, node: Handle<Node>, rig: Rig, push: Vec3, status: Status) -> GameResult {
    motion::let_go(world, node)?;
    let id = status.id.clone();
    if let Some(thing) = world.thing_mut(node) {
        thing.statuses.end(|old| old.id == id && rig != Rig::Glue);
    }
    harm::afflict(world, Some(node), status);
    match rig {
        Rig::Pin => return motion::pin(world, node, id, push),
        _ => {
            if let Some(thing) = world.thing_mut(node) {
                thing.rigging.set(rig, id.clone(), push);
            }
        }
    }
    Ok(())
}

/// Joins a thing that has glue on it to the things that it touches, which get the same glue.
pub(crate) fn stick(world: &mut World, node: Handle<Node>) -> GameResult {
    let (level, Some(thing)) = (&world.level, world.thing(node)) else { return Ok(()) };
    let borne = thing.statuses.all().iter().rfind(|status| thing.rigging.effect(Rig::Glue) == Some(&status.id));
    let Some(glue) = borne.cloned() else { return Ok(()) };
    let mut touching = world.physics().neighbours(node, *level.tuning.mechanics.glue_reach);
    touching.retain(|&other| {
        let takes_glue = |other: &crate::sim::world::things::Thing| {
            other.health > 0.0 && !other.is_held && (other.is_loose || thing.is_loose)
        };
        !level.players.is_wizard(other) && world.thing(other).is_some_and(takes_glue)
    });
    for other in touching {
        let things = world.things();
        let point =
            (things.nearest_point(node, things.centre(other)) + things.nearest_point(other, things.centre(node))) / 2.0;
        if joints::join(world, JointKind::Glue, [node, other], point.into())? {
            rig(world, other, Rig::Glue, Vec3::zeros(), glue.clone())?;
        } else if world.level.joints.len() >= motion::MOST_JOINTS {
            world.fizzle(point, tr!("fizzle-too-many-joints"));
            if let Some(thing) = world.thing_mut(node).filter(|thing| thing.rigging.cluster.is_empty()) {
                thing.statuses.end(|status| status.id == glue.id);
            }
        }
    }
    Ok(())
}

/// Ends the rigs whose effects have ended, and works the others. The thing may be gone afterwards.
pub(super) fn tend(world: &mut World, node: Handle<Node>) -> GameResult {
    let Some(thing) = world.thing(node).filter(|thing| !thing.rigging.is_empty()) else { return Ok(()) };
    let rigs = thing.rigging.rigs.iter().map(|(rig, id, _)| (*rig, thing.statuses.seconds_left(id) > 0.0));
    let is_alone = thing.rigging.cluster.is_empty();
    for (rig, lasts) in rigs.collect::<Vec<_>>() {
        match (rig, lasts) {
            (Rig::Conjured, false) => return endings::destroy(world, node),
            (Rig::Pin, false) => release(world, node)?,
            (Rig::Glue | Rig::Hinge | Rig::Spring, false) => {
                joints::cut_where(world, |joint| joint.is_kept_by(node, rig))?
            }
            (Rig::Hinge, true) => hinges::drive(world, node)?,
            (Rig::Helm, true) if world.things().rigged(node, Rig::Helm) == Some(node) => helms::tend(world, node)?,
            (Rig::Glue, true) if is_alone && world.is_turn_of(node, TACKY_TICKS) => stick(world, node)?,
            (Rig::Thrust, true) if world.things().rigged(node, Rig::Thrust) == Some(node) => propel(world, node)?,
            _ => {}
        }
        if let Some(thing) = world.thing_mut(node).filter(|_| !lasts) {
            thing.rigging.remove(rig);
        }
    }
    Ok(())
}

fn release(world: &mut World, node: Handle<Node>) -> GameResult {
    let stored = motion::unpin(world, node)?.unwrap_or_default();
    let (sound, point) = (world.level.tuning.mechanics.unpin_sound.clone_inner(), world.things().centre(node));
    world.sounds().play(&sound, point, 1.0);
    push_all(world, node, stored)
}

/// Adds the whole of a velocity to an assembly, where a throw would share it out.
fn push_all(world: &mut World, node: Handle<Node>, velocity: Vec3) -> GameResult {
    let things = world.things();
    let share = things.get(node).map_or(1.0, |thing| thing.mass() / things.mass_of(things.moved_with(node)).max(1e-6));
    motion::throw(world, node, velocity / share.max(1e-6))
}

/// The axes that a thing's thrust turns with. The wizard's body never turns, so theirs are the view's.
pub(crate) fn axes_of(world: &World, node: Handle<Node>) -> Rotation {
    world.level.players.with_body(node).map_or_else(|| world.pose(node).rotation, |id| world.level.players[id].view())
}

/// Thrusts bear their assembly's weight, and push through its middle: otherwise no raft could be ridden.
fn propel(world: &mut World, node: Handle<Node>) -> GameResult {
    let (things, dt, mechanics) = (world.things(), world.dt(), &world.level.tuning.mechanics);
    let push_of = |member| Some(axes_of(world, member) * things.get(member)?.rigging.push(Rig::Thrust)?);
    let pushes: Vec<_> = things.assembly(node).filter_map(push_of).collect();
    let gain = pushes.iter().sum::<Vec3>() / pushes.len().max(1) as f32 * dt;
    if things.is_moored(node) && things.has_hinges(node) {
        let own: Vec<_> = things.assembly(node).filter_map(|member| Some((member, push_of(member)? * dt))).collect();
        return own.into_iter().try_for_each(|(member, gain)| push_all(world, member, gain));
    }
    if things.is_anchored(node) {
        return push_all(world, node, gain);
    }
    let node = things.chassis(node);
    let (mass, centre) = (things.assembly_mass(node).max(1e-6), things.centre(node));
    let mean = |of: &dyn Fn(Handle<Node>) -> Vec3| {
        things.assembly(node).filter_map(|member| Some(of(member) * things.get(member)?.mass())).sum::<Vec3>() / mass
    };
    let (velocity, middle) = (mean(&|member| things.velocity(member)), mean(&|member| things.centre(member)));
    let fall = mean(&|member| *world.scene.graph.physics.gravity * things.gravity_scale(member)) * dt;
    let tumble = if things.has_hinges(node) { things.spin(node) } else { mean(&|member| things.spin(member)) };
    let (gain, drag, spin) = match helms::Course::of(world, node) {
        None => (gain, *mechanics.thrust_drag, tumble * (1.0 - ease(*mechanics.thrust_steadying, dt))),
        Some(course) => {
            let strength = pushes.iter().map(Vec3::norm).fold(0.0, f32::max);
            // Physics adds a tick's fall by degrees, so a machine that is given all of it at once creeps upward.
            let substeps = world.scene.graph.physics.integration_parameters.num_solver_iterations.max(1) as f32;
            let creep = -fall * (substeps - 1.0) / (2.0 * substeps);
            (
                course.flight * strength * dt - creep * ease(*mechanics.helm_drag, dt),
                *mechanics.helm_drag,
                course.spin_in_flight(world),
            )
        }
    };
    let velocity = velocity * (1.0 - ease(drag, dt)) + gain - fall + spin.cross(&(centre - middle));
    // So that the wizard's feet let go of the ground.
    if let Some(thing) = world.thing_mut(node) {
        thing.was_thrown = true;
    }
    motion::move_as_one(world, node, velocity, spin)
}

/// Ends what would carry a thing off for ever.
pub(super) fn ground_strays(world: &mut World, node: Handle<Node>) {
    let farthest = *world.level.tuning.mechanics.farthest_flight;
    if let Some(thing) =
        world.thing_mut(node).filter(|thing| (thing.last_seen - thing.home.translation.vector).norm() > farthest)
    {
        thing
            .statuses
            .end(|status| status.influence.gravity < 0.0 || thing.rigging.effect(Rig::Thrust) == Some(&status.id));
    }
}
