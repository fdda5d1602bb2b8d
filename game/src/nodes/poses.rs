//! Where nodes are, and which way they face.

use crate::prelude::*;
use fyrox::{core::algebra::Rotation3, scene::graph::Graph};

/// Where a node is now. The engine refreshes global transforms before the physics step, so the
/// stored one is a tick behind for anything that rides on a body.
pub fn pose(graph: &Graph, node: Handle<Node>) -> Pose {
    let mut position = Vec3::zeros();
    let mut rotation = Rotation::identity();
    let mut next = node;
    while let Ok(node) = graph.try_get_node(next) {
        position = (node.local_transform().matrix() * position.push(1.0)).xyz();
        rotation = **node.local_transform().rotation() * rotation;
        next = node.parent();
    }
    Pose::from_parts(position.into(), rotation)
}

/// A rotation whose forward is `direction`. nalgebra's gives NaN when that is straight up or down.
pub fn facing(direction: Vec3) -> Rotation {
    // Every missile asks each tick, so the usual direction is not normalised first.
    let (forward, length) = match direction.norm_squared() {
        squared if (1e-6..1e12).contains(&squared) => (direction, squared.sqrt()),
        _ => (direction.try_normalize(1e-6).unwrap_or_else(Vec3::z), 1.0),
    };
    if forward.y.abs() > 0.9999 * length {
        return Rotation::face_towards(&forward, &(-Vec3::z() * forward.y));
    }
    // A yaw and a pitch from their half angles, since going by a matrix is slow.
    let flat = forward.xz().norm();
    let (yaw_sin, yaw_cos) =
        if forward.z >= 0.0 { (forward.x, flat + forward.z) } else { (flat - forward.z, forward.x) };
    let (pitch_sin, pitch_cos) = (-forward.y, length + flat);
    Rotation::new_normalize(
        [yaw_cos * pitch_sin, yaw_sin * pitch_cos, -yaw_sin * pitch_sin, yaw_cos * pitch_cos].into(),
    )
}

/// The share of the way to a target covered in `dt`, when closing at `rate` a second.
pub fn ease(rate: f32, dt: f32) -> f32 {
    1.0 - libm::expf(-rate * dt)
}

/// Where a body was before the last step of physics. The engine has yet to bring its global transform up to date.
pub(crate) fn pose_before_step(body: &Node) -> Pose {
    let axes = Rotation3::from_matrix_unchecked(body.global_transform().fixed_view::<3, 3>(0, 0).into());
    Pose::from_parts(body.global_position().into(), axes.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn a_rotation_faces_a_direction_of_any_length() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let drawn = std::iter::repeat_with(|| Vec3::from_fn(|_, _| random.gen_range(-1.0..1.0)).normalize());
        for way in drawn.take(200).chain([Vec3::y(), -Vec3::y(), -Vec3::z()]) {
            for length in [1e-5, 2e-3, 1.0, 9e5, 1e15] {
                assert!((facing(way * length) * Vec3::z() - way).norm() < 1e-5, "{way} at {length}");
            }
        }
    }
}
