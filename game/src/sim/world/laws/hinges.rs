//! What turns a hinged thing: its motor, which `spin` drives, and the weight of a wizard.

use super::helms::{axle_of, drive_of, Course};
use super::restraint;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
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

/// Has a thing bear whoever stands on it. A wizard floats over the ground, so physics knows nothing of that.
pub(crate) fn bear_wizards(world: &mut World, node: Handle<Node>, kilograms: f32) -> GameResult {
    /// The radius of a foot, and how far it feels, in metres.
    const FOOT: f32 = 0.15;
    let standing = world.players().ids().map(|id| &world.level.players[id]).filter(|own| own.stride.is_grounded);
    let treads = standing.filter_map(|player| {
        let (wizard, foot) = (world.thing(player.body)?, world.things().foot(player.body));
        let is_near = (world.things().nearest_point(node, foot) - foot).norm() < 2.0 * FOOT;
        let from = Some(foot + Vec3::y() * 2.0 * FOOT).filter(|_| is_near)?;
        let ground = world.physics().sweep(FOOT, from, -Vec3::y(), 2.0 * FOOT, |own| own != Some(player.body))?;
        let mass = kilograms * wizard.size.powi(3) * wizard.statuses.influence().gravity.max(0.0);
        (ground.body == node).then_some((*world.scene.graph.physics.gravity * mass * world.dt(), ground.point))
    });
    let treads: Vec<_> = treads.collect();
    // One that turns about its middle would be taken to be coming to rest.
    if !treads.is_empty() || world.things().spin(node).norm() > SLIP {
        restraint::brake(world, node, 0.0)?;
    }
    for (impulse, point) in treads {
        let body = motion::body_mut(world, node)?;
        body.wake_up();
        body.apply_impulse_at_point(impulse, point);
    }
    Ok(())
}
