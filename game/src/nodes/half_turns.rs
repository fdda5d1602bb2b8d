//! The engine hands a body's rotation to physics by 16 steps of a search from no rotation. At a half
//! turn that is too few, and the colliders end up facing another way than the model.

use super::pose;
use crate::prelude::*;
use fyrox::scene::{graph::Graph, rigidbody::RigidBody};

/// In radians: 3 mm at the tower's wall.
const NUDGE: f32 = 4e-4;
const MOST_NUDGES: u8 = 10;

/// The nearest rotation that reaches physics intact.
pub fn survivable(rotation: Rotation) -> Rotation {
    let survives = |rotation: &Rotation| {
        // Some steps are held in hand, since the engine's matrix differs from this one in its last digits.
        let found =
            Rotation::from_matrix_eps(rotation.to_rotation_matrix().matrix(), f32::EPSILON, 13, Rotation::identity());
        (found.to_rotation_matrix().matrix() - rotation.to_rotation_matrix().matrix()).norm() < NUDGE
    };
    let Some(axis) = rotation.axis() else {
        return rotation;
    };
    let mut nudged =
        (0..MOST_NUDGES).map(|nudges| Rotation::from_axis_angle(&axis, -NUDGE * f32::from(nudges)) * rotation);
    nudged.find(survives).unwrap_or(rotation)
}

/// Nudges every body that a designer turned by exactly such an angle.
pub fn mend_half_turns(graph: &mut Graph) {
    for body in graph.traverse_handle_iter(graph.get_root()).collect::<Vec<_>>() {
        if graph[body].cast::<RigidBody>().is_some() {
            let (own, parent) = (pose(graph, body).rotation, pose(graph, graph[body].parent()).rotation);
            if survivable(own) != own {
                graph[body].local_transform_mut().set_rotation(parent.inverse() * survivable(own));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_whole_degree_reaches_physics() {
        for axis in [Vec3::x_axis(), Vec3::y_axis(), Vec3::z_axis()] {
            for degrees in -360..=360_i16 {
                let wanted = Rotation::from_axis_angle(&axis, f32::from(degrees).to_radians());
                let found = Rotation::from_matrix_eps(
                    survivable(wanted).to_rotation_matrix().matrix(),
                    f32::EPSILON,
                    16,
                    Rotation::identity(),
                );
                assert!(found.angle_to(&wanted) < 0.005, "{degrees}");
            }
        }
    }
}
