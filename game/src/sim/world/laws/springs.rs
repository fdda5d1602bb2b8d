//! Springs. The engine has no such joint, so each is a pair of forces.

use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion::{self, joints},
    senses::LookId,
    things::{JointKind, Rig},
};

/// The radius of its look, and the length of one that has a loose end, in metres.
const GIRTH: f32 = 0.1;
const DANGLE: f32 = 0.4;
/// An end that is faster than this, in m/s, wakes the other.
const STIRRING: f32 = 0.1;
/// A piece of a machine is pulled as if it weighed at most this many times what it does, or its joints would give.
const MOST_LOAD: f32 = 4.0;

fn show(world: &mut World, look: LookId, from: Vec3, span: Vec3) -> Result<LookId, GameError> {
    let (at, size) = (Pose::from_parts(from.into(), facing(span)), Vec3::new(GIRTH, GIRTH, span.norm().max(GIRTH)));
    match world.level.tuning.mechanics.spring_look.clone_inner().filter(|_| look == LookId::NONE) {
        Some(prefab) => world.sights().show(&prefab, None, at, size),
        None => {
            world.sights().move_look(look, at, size);
            Ok(look)
        }
    }
}

/// Drops the end that waits for a second.
pub(crate) fn drop_loose_end(world: &mut World) {
    let Some(loose) = world.level.loose_spring.take() else { return };
    world.sights().release(loose.look);
    let is_used = world.level.joints.iter().any(|joint| joint.is_kept_by(loose.body, Rig::Spring));
    if let Some(thing) = world.thing_mut(loose.body).filter(|_| !is_used) {
        let effect = thing.rigging.effect(Rig::Spring);
        thing.statuses.end(|status| Some(&status.id) == effect);
    }
}

fn tend_loose_end(world: &mut World) -> GameResult {
    let Some(mut loose) = world.level.loose_spring else { return Ok(()) };
    let is_there = world.scene.graph.try_get_node(loose.body).is_ok_and(|body| body.is_enabled());
    if !is_there || world.thing(loose.body).is_some_and(|thing| !thing.rigging.has(Rig::Spring)) {
        drop_loose_end(world);
        return Ok(());
    }
    let point = (world.pose(loose.body) * Pose::from(loose.place)).translation.vector;
    let sway = libm::sinf(world.clock().age() as f32 * 0.15) * 0.3;
    loose.look = show(world, loose.look, point, Vec3::y() * DANGLE * (1.0 + sway))?;
    world.level.loose_spring = Some(loose);
    Ok(())
}

pub(super) fn tend(world: &mut World) -> GameResult {
    let mut snapped = Vec::new();
    for place in 0..world.level.joints.len() {
        let joint = &world.level.joints[place];
        let JointKind::Spring { length, stiffness } = joint.kind else { continue };
        let (ends, frames, look) = (joint.ends, joint.frames, joint.look);
        let points = [0, 1].map(|side| joints::frame_of(world, joint, side).translation.vector);
        let span = points[1] - points[0];
        if span.norm() > *world.level.tuning.mechanics.longest_spring || !world.scene.graph.is_valid_handle(ends[1]) {
            let sound = world.level.tuning.mechanics.snap_sound.clone_inner();
            world.sounds().play(&sound, points[0], 1.0);
            snapped.push((ends, frames));
            continue;
        }
        world.level.joints[place].look = show(world, look, points[0], span)?;
        pull(world, ends, points, length, stiffness)?;
    }
    joints::cut_where(world, |joint| snapped.contains(&(joint.ends, joint.frames)))?;
    tend_loose_end(world)
}

fn pull(world: &mut World, ends: [Handle<Node>; 2], points: [Vec3; 2], length: f32, stiffness: f32) -> GameResult {
    let (things, mechanics) = (world.things(), &world.level.tuning.mechanics);
    let is_free = |end| things.get(end).is_some_and(|thing| thing.is_loose) && !things.is_anchored(end);
    // Its strength follows the weight on it, so that the same spring suits a duck and an anvil.
    let lightness = |end| {
        let mass = things.mass_of(things.moved_with(end)).min(things.mass_of([end]) * MOST_LOAD);
        let springs = world.level.joints.iter().filter(|joint| joint.is_kept_by(end, Rig::Spring)).count();
        // Many at once would be too stiff for one step of physics.
        if is_free(end) {
            (springs as f32 / 2.0).max(1.0) / mass.max(1e-3)
        } else {
            0.0
        }
    };
    let (span, lightness) = (points[1] - points[0], lightness(ends[0]) + lightness(ends[1]));
    let Some(way) = span.try_normalize(1e-4).filter(|_| lightness > 0.0) else { return Ok(()) };
    let velocity = |side: usize| {
        things.velocity(ends[side]) + things.spin(ends[side]).cross(&(points[side] - things.centre(ends[side])))
    };
    let parting = (velocity(1) - velocity(0)).dot(&way);
    let wanted = (span.norm() - length) * stiffness + parting * *mechanics.spring_damping;
    let most = mechanics.strongest_spring.max(0.0);
    let (force, is_stirred) = (way * wanted.clamp(-most, most) / lightness, parting.abs() > STIRRING);
    let free = ends.map(is_free);
    for (side, force) in [force, -force].into_iter().enumerate().filter(|&(side, _)| free[side]) {
        let body = motion::body_mut(world, ends[side])?;
        if is_stirred {
            body.wake_up();
        }
        body.apply_force_at_point(force, points[side]);
    }
    Ok(())
}
