//! `spin` on a hinged thing drives the hinge's motor.

use super::helms::{axle_of, drive_of, Course};
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{JointKind, Rig},
};
use fyrox::scene::joint::{Joint, JointMotorParams};

/// The motor gives all its torque once it is this far off its speed, in radians a second.
const SLIP: f32 = 0.5;
/// The same for a free hinge's friction.
const CREEP: f32 = 0.01;

pub(super) fn drive(world: &mut World, node: Handle<Node>) -> GameResult {
    let (things, joints) = (world.things(), &world.level.joints);
    let Some(hinge) = joints.iter().find(|joint| joint.is_kept_by(node, Rig::Hinge)) else { return Ok(()) };
    let (spin, axle, mechanics) = (drive_of(world, node), axle_of(world, hinge), &world.level.tuning.mechanics);
    let speed = match Course::of(world, node) {
        _ if spin <= 0.0 => 0.0,
        Some(course) => course.hinge_speed(world, node, axle, spin),
        None => {
            // Wheels are hinged from both sides of a cart, and must still roll the same way.
            let is_kin = |end| things.assembly(node).any(|member| member == end);
            let first = joints.iter().find(|joint| joint.kind == JointKind::Hinge && is_kin(joint.ends[0]));
            spin * if first.is_some_and(|first| axle_of(world, first).dot(&axle) < -0.5) { -1.0 } else { 1.0 }
        }
    };
    let pivot = (world.pose(node) * hinge.frames[0]).translation.vector;
    let reach = |member| Some((things.centre(member) - pivot).norm() + things.get(member)?.radius());
    let lever = things.cluster(node).filter_map(reach).fold(0.0, f32::max);
    // In steps, or rounding would change it in every tick and nothing would sleep.
    let load = (things.mass_of(things.moved_with(node)) * lever).ceil();
    // A free hinge's friction is a weak motor that aims to stand still.
    let (strength, slip) =
        if spin > 0.0 { (*mechanics.hinge_strength, SLIP) } else { (*mechanics.hinge_friction, CREEP) };
    let torque = strength * load;
    // The engine turns the second end against the first.
    let motor =
        JointMotorParams { target_vel: -speed, damping: torque / slip, max_force: torque, ..Default::default() };
    let joint = world.scene.graph.try_get_mut_of_type::<Joint>(hinge.node)?;
    if *joint.motor_params() != motor {
        *joint.motor_params_mut() = motor;
    }
    Ok(())
}
