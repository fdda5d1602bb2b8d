//! Showing the other side in each portal of a pair. None of it changes the game.

use super::portals;
use crate::nodes::{self, FreeSlots};
use crate::prelude::*;
use crate::render::{PortalCamera, PortalMouth};
use crate::sim::world::{context::World, physics::Portal};
use fyrox::scene::{camera::Camera, collider::BitMask};

/// In metres. Each portal in view draws the level once more.
const FARTHEST_SEEN: f32 = 30.0;
/// What only the portals' cameras see.
const FIGURE_MASK: u32 = 1 << 31;

/// The points from which the wizard sees a room through a portal, however far they are from it.
pub(in crate::sim::world) fn exits<'a>(world: &'a World) -> impl Iterator<Item = Vec3> + 'a {
    let pairs = portals::pairs(world).filter(|_| world.session.extras.portal_views);
    let eye = world.things().centre(world.player().eye);
    let near = pairs.filter(move |(entry, _)| (entry.point - eye).norm() < FARTHEST_SEEN);
    near.map(|(_, exit)| exit.point + exit.normal * 0.5)
}

fn add_cameras(world: &mut World) -> GameResult {
    let mechanics = world.level.tuning.mechanics.clone();
    let Some(material) = mechanics.portal_view.as_ref().filter(|material| material.is_ok()) else { return Ok(()) };
    let plugs = FreeSlots::plug(&mut world.scene.graph);
    let cameras = [(); 2].map(|()| PortalCamera::new(&mut world.scene.graph, material));
    let figure = mechanics.portal_figure.as_ref().map(|figure| nodes::spawn(figure, world.scene, Pose::identity()));
    let (figure, graph) = (figure.and_then(Result::ok).unwrap_or_default(), &mut world.scene.graph);
    plugs.open(graph);
    world.level.looks.portal_views = Some((cameras, figure));
    if figure.is_some() {
        for node in graph.traverse_handle_iter(figure).collect::<Vec<_>>() {
            *graph[node].render_mask = BitMask(FIGURE_MASK);
        }
        *graph.try_get_node_mut(world.level.players.local.eye)?.render_mask = BitMask(!FIGURE_MASK);
    }
    Ok(())
}

fn opening(world: &World, eye: &Camera, (entry, exit): (Portal, Portal)) -> Option<PortalMouth> {
    // With a margin, so that its picture is ready when it comes into view.
    let is_seen = eye.frustum().is_intersects_sphere(entry.point, entry.radius * 1.5);
    let is_near = (entry.point - eye.global_position()).norm() < FARTHEST_SEEN;
    (is_seen && is_near).then(|| PortalMouth {
        eye: eye.global_position(),
        point: entry.point,
        normal: entry.normal,
        radius: entry.radius,
        passage: Pose::from_parts(exit.point.into(), entry.turn_to(&exit)) * Pose::from(-entry.point),
        colour: portals::colour(world, exit.has_second_colour),
    })
}

/// Call before each frame, once the eye is posed and the crowd is drawn. `feet` is where the wizard is drawn.
pub(crate) fn draw(world: &mut World, feet: Vec3) -> GameResult {
    let eye = world.scene.graph.try_get_of_type::<Camera>(world.player().eye)?;
    let pairs = portals::pairs(world).filter(|_| world.session.extras.portal_views && eye.is_enabled());
    let openings: Vec<_> = pairs.map(|pair| opening(world, eye, pair)).collect();
    let (farthest, is_any_seen) = (eye.projection().z_far(), openings.iter().any(Option::is_some));
    if is_any_seen && world.level.looks.portal_views.is_none() {
        add_cameras(world)?;
    }

    let Some((mut cameras, figure)) = world.level.looks.portal_views.take() else { return Ok(()) };
    for (place, camera) in cameras.iter_mut().enumerate() {
        let picture = camera.aim(&mut world.scene.graph, openings.get(place).copied().flatten(), farthest);
        if let Some(picture) = picture {
            world.sights().add_to_crowd(&camera.material, picture);
        }
        let heart = world.level.portals.get(place).and_then(|portal| world.level.looks.root_of(portal.looks[1]));
        if let Some(heart) = heart {
            show(world, heart, picture.is_none());
        }
    }
    world.level.looks.portal_views = Some((cameras, figure));
    if figure.is_some() {
        let (heading, size) = (world.player().heading(), world.thing(world.player().body).map_or(1.0, |own| own.size));
        let transform = world.scene.graph[figure].local_transform_mut();
        transform.set_position(feet).set_rotation(heading).set_scale(Vec3::repeat(size));
        show(world, figure, is_any_seen);
    }
    Ok(())
}

fn show(world: &mut World, node: Handle<Node>, is_shown: bool) {
    nodes::set_visible(&mut world.scene.graph[node], is_shown);
    world.scene.graph.update_hierarchical_data_for_descendants(node);
}
