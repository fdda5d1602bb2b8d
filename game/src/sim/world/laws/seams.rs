//! The glue that shows where two things are joined. None of it changes the game.

use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion::joints,
    things::{Joint, JointKind},
};
use std::f32::consts::TAU;

const BEADS: usize = 40;
/// A seam shows within this many metres of the eye.
const FARTHEST_SEEN: f32 = 16.0;
/// In one frame.
const MOST_FOUND: usize = 8;

/// Points round the edge of where a joint's ends meet, in the space of its first end, and how large a bead is.
fn find(world: &World, joint: &Joint) -> (Vec<Vec3>, f32) {
    let (things, [first, second]) = (world.things(), joint.ends);
    let middle = joints::frame_of(world, joint, 0).translation.vector;
    let radius = joint.ends.map(|end| things.get(end).map_or(0.0, |thing| thing.radius()));
    let (radius, across) = (radius[0].min(radius[1]), facing(things.centre(second) - things.centre(first)));
    let bead = |nth: usize| {
        let (sin, cos) = libm::sincosf(nth as f32 / BEADS as f32 * TAU);
        let outside = middle + across * Vec3::new(cos, sin, 0.0) * radius * 2.0;
        // Going from one to the other closes in on what they share.
        let ends = [first, second, first, second].into_iter();
        let point = ends.fold(outside, |point, end| things.nearest_point(end, point));
        world.pose(first).inverse_transform_point(&((point + things.nearest_point(first, point)) / 2.0).into()).coords
    };
    ((0..BEADS).map(bead).collect(), (radius * 0.12).clamp(0.01, 0.1))
}

/// Call before each frame, after the crowd is drawn. `drawn_at` gives the pose at which a body is drawn.
pub(crate) fn draw(world: &mut World, drawn_at: impl Fn(&World, Handle<Node>) -> Pose) {
    let Some(look) = world.level.tuning.mechanics.glue_look.clone_inner() else { return };
    let (mut old, mut found) = (std::mem::take(&mut world.level.looks.decals.seams), 0);
    let eye = world.things().centre(world.player().eye);
    let is_seen = |end| {
        world.scene.graph.try_get_node(end).is_ok_and(|body| body.global_visibility())
            && (world.things().centre(end) - eye).norm() < FARTHEST_SEEN
    };
    let glued = world.level.joints.iter().filter(|joint| joint.kind == JointKind::Glue && is_seen(joint.ends[0]));
    let (mut seams, mut beads) = (Vec::new(), Vec::new());
    // A joint gets a new node when one of its ends is resized.
    for joint in glued {
        let known = old.remove(&joint.node);
        found += usize::from(known.is_none());
        let Some(seam) = known.or_else(|| (found <= MOST_FOUND).then(|| find(world, joint))) else { continue };
        let pose = drawn_at(world, joint.ends[0]);
        beads.extend(seam.0.iter().enumerate().map(|(nth, &bead)| {
            (pose.transform_point(&bead.into()).coords, seam.1 * (1.0 + 0.3 * libm::sinf(nth as f32 * 2.4)))
        }));
        seams.push((joint.node, seam));
    }
    world.level.looks.decals.seams = seams.into_iter().collect();
    world.sights().draw_beads(&look, &beads);
}
