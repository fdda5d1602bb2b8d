//! What is drawn between two ticks. The engine would show the same picture until the next.
//!
//! Nodes are posed, their global transforms worked out, and their own poses put straight back. No
//! body is touched, so the game plays the same at any frame rate.

use crate::nodes::pose_before_step;
use crate::nodes::FreeSlots;
use crate::prelude::*;
use crate::render::DrawingRoot;
use crate::render::StillBatch;
use crate::sim::{
    wizard::{Eyes, LeftHand, Wand},
    world::{
        laws::{marks, portal_views, seams},
        World,
    },
};
use fyrox::scene::{camera::Camera, collider::Collider, graph::Graph};

/// Where the nodes on the eye, such as the wand, were before the last tick.
#[derive(Default)]
pub(crate) struct Frames {
    in_hand: Vec<(Handle<Node>, Pose)>,
}

fn own_pose(node: &Node) -> Pose {
    Pose::from_parts((**node.local_transform().position()).into(), **node.local_transform().rotation())
}

fn between(from: Pose, to: Pose, share: f32) -> Pose {
    from.try_lerp_slerp(&to, share, 1e-6).unwrap_or(to)
}

/// Where a body is drawn, a `share` of the way through the last tick.
fn drawn_at(world: &World, body: Handle<Node>, share: f32) -> Pose {
    between(pose_before_step(&world.scene.graph[body]), world.pose(body), share)
}

/// Where the left hand is drawn. For the game, its book stays in one place.
fn raised_hand(graph: &Graph, hand: Handle<Node>, share: f32) -> Option<(Handle<Node>, Pose)> {
    let mut children = graph.try_get_node(hand).ok()?.children().iter();
    let (places, raised) = children.find_map(|&child| graph[child].try_get_script::<LeftHand>())?.raised(share);
    let [holding, reading] = places.map(|place| graph.try_get_node(place).map(own_pose).ok());
    Some((hand, between(holding?, reading?, raised)))
}

/// Gives nodes other poses, and returns those that they had.
fn swap_poses(graph: &mut Graph, poses: impl Iterator<Item = (Handle<Node>, Pose)>) -> Vec<(Handle<Node>, Pose)> {
    let swap = |(node, pose): (Handle<Node>, Pose)| {
        let own = own_pose(&graph[node]);
        graph[node].local_transform_mut().set_position(pose.translation.vector).set_rotation(pose.rotation);
        (node, own)
    };
    poses.map(swap).collect()
}

impl Frames {
    /// Call before each tick.
    pub fn remember(&mut self, world: &World) {
        let (graph, player) = (&world.scene.graph, &world.level.players.local);
        self.in_hand.clear();
        if graph.is_valid_handle(player.eye) {
            // A book does not move in the hand, and may be out of it by the next frame.
            let mut waiting = graph[player.eye].children().to_vec();
            while let Some(node) = waiting.pop() {
                if node != player.hand {
                    self.in_hand.push((node, own_pose(&graph[node])));
                    waiting.extend(graph[node].children());
                }
            }
        }
    }

    /// Makes the world ready to draw, a `share` of the way through the last tick's motion.
    pub fn present(&self, world: &mut World, share: f32, frame_size: Vec2) {
        let (eye, share) = (world.level.players.local.eye, if world.dt() > 0.0 { share.clamp(0.0, 1.0) } else { 1.0 });
        let (graph, view) = (&world.scene.graph, Eyes::coming_view(world));
        let (mut poses, mut roots) = (Vec::new(), Vec::new());
        let loose = world.level.things.iter().filter(|(_, thing)| thing.is_loose && !thing.is_held);
        let movers = world.level.movers.iter().filter(|(_, &is_seen_to_move)| is_seen_to_move);
        for &node in loose.map(|(node, _)| node).chain(movers.map(|(node, _)| node)) {
            let Ok(body) = graph.try_get_node(node) else { continue };
            let now = world.pose(node);
            if node == world.player().body || (body.global_transform() - now.to_homogeneous()).abs().max() > 1e-5 {
                let before = pose_before_step(body);
                let shift = before.inverse() * between(before, now, share);
                for &child in body.children().iter().filter(|&&child| graph[child].cast::<Collider>().is_none()) {
                    let own = own_pose(&graph[child]);
                    let rotation = view.filter(|_| child == eye).unwrap_or(own.rotation);
                    poses.push((child, shift * Pose { rotation, ..own }));
                    roots.push(child);
                }
            }
        }
        let in_hand = self
            .in_hand
            .iter()
            .filter_map(|&(node, before)| Some((node, before, own_pose(graph.try_get_node(node).ok()?))));
        poses.extend(
            in_hand
                .filter(|(_, before, now)| before != now)
                .map(|(node, before, now)| (node, between(before, now, share))),
        );
        poses.extend(raised_hand(graph, world.player().hand, share));
        let wand = world.player().wand;
        if let Ok([before, now]) = graph.try_get_script_of::<Wand>(wand).map(Wand::sway_offsets) {
            poses.push((wand, between(before, now, share) * own_pose(&graph[wand])));
        }
        for (node, position) in world.level.looks.between_ticks(share) {
            poses.push((node, Pose::from_parts(position.into(), own_pose(&graph[node]).rotation)));
            roots.push(node);
        }

        let wind_up = graph.try_get_script_of::<Wand>(wand).map(Wand::wind_up_look).ok();
        let wind_up = wind_up.and_then(|(look, tip)| Some((world.level.looks.root_of(look)?, tip)));

        let graph = &mut world.scene.graph;
        let mut own = swap_poses(graph, poses.into_iter());
        roots.into_iter().for_each(|root| graph.update_hierarchical_data_for_descendants(root));
        // The tip's place is known only now.
        if let Some((look, tip)) = wind_up.filter(|&(_, tip)| graph.is_valid_handle(tip)) {
            own.extend(swap_poses(graph, [(look, Pose::from(graph[tip].global_position()))].into_iter()));
            graph.update_hierarchical_data_for_descendants(look);
        }
        swap_poses(graph, own.into_iter().rev());
        if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(eye) {
            camera.calculate_matrices(frame_size);
        }
        // The first frame adds nodes, and the game must go on as it does with no frames.
        let plugs = if DrawingRoot::is_root_of(graph) { FreeSlots::default() } else { FreeSlots::plug(graph) };
        marks::find_shadows(world);
        let shadow = world.level.tuning.mechanics.contact_shadow.clone_inner();
        world.sights().draw_crowd(share, shadow.as_ref());
        StillBatch::crown(&mut world.scene.graph);
        plugs.open(&mut world.scene.graph);

        seams::draw(world, |world, body| drawn_at(world, body, share));
        if world.scene.graph.is_valid_handle(eye) {
            // It fails only if the eye is no camera, which the Eyes script reports.
            _ = portal_views::draw(world, drawn_at(world, world.player().body, share).translation.vector);
        }
        let ripples = match world.session.extras.ripples && !world.settings().reduced_motion {
            true => world.level.looks.ripples(share, world.things().centre(eye)),
            false => Vec::new(),
        };
        DrawingRoot::set_ripples(&mut world.scene.graph, ripples);
    }
}
