//! Keeps the wizard's hands from moving the wizard, through any stack of things.

use crate::prelude::*;
use crate::sim::world::{PlayerId, World};

/// How near counts as touching, in metres.
const TOUCH: f32 = 0.05;
/// What is this far below the wizard counts as underfoot, so that a jump does not free it.
const HIGHEST_JUMP: f32 = 2.5;
/// A heap is followed through this many things.
const LONGEST_CHAIN: usize = 48;

/// Whether a chain of things that touch, each `linked` to the last, leads from one to another.
fn leads(
    world: &World,
    from: Handle<Node>,
    to: Handle<Node>,
    linked: impl Fn(Handle<Node>, Handle<Node>) -> bool,
) -> bool {
    let (mut chain, mut next) = (vec![from], 0);
    while let Some(&last) = chain.get(next).filter(|_| !chain.contains(&to) && next < LONGEST_CHAIN) {
        let mut touching = world.physics().neighbours(last, TOUCH);
        touching.retain(|&other| {
            !chain.contains(&other) && world.thing(other).is_some_and(|thing| thing.is_loose) && linked(last, other)
        });
        chain.extend(touching);
        next += 1;
    }
    chain.contains(&to)
}

/// Whether the wizard stands on a thing, on what is glued to it, or on what those bear.
pub(super) fn is_underfoot(world: &World, id: PlayerId, node: Handle<Node>) -> bool {
    let body = world.level.players[id].body;
    let (girth, size) = world.thing(body).map_or((0.0, 1.0), |wizard| (wizard.half_extents().x, wizard.size));
    let is_solid = |thing: Option<Handle<Node>>| thing != Some(body);
    let is_below =
        |upper, lower| lower != body && world.things().centre(lower).y < world.things().foot(upper).y + TOUCH;
    // Narrower than the body, so that what the wizard only stands beside is free.
    let ground =
        world.physics().sweep(girth * 0.7, world.things().centre(body), -Vec3::y(), HIGHEST_JUMP * size, is_solid);
    // What lies between the feet on the floor bears no weight.
    let bears = |&top: &Handle<Node>| world.things().foot(top).y < world.things().foot(body).y - TOUCH;
    ground.and_then(|ground| ground.thing).filter(bears).is_some_and(|top| {
        world.things().assembly(node).any(|member| member == top)
            || world.things().assembly(node).any(|member| leads(world, top, member, is_below))
    })
}

/// The nearest point to `goal` at which a thing of a radius is not in or under the wizard.
pub(super) fn clear_of_body(world: &World, id: PlayerId, goal: Vec3, radius: f32) -> Vec3 {
    let player = &world.level.players[id];
    let (ahead, girth) =
        (player.heading() * Vec3::z(), world.thing(player.body).map_or(0.0, |wizard| wizard.half_extents().x));
    let shortfall =
        girth + radius * std::f32::consts::SQRT_2 + TOUCH - (goal - world.things().centre(player.body)).dot(&ahead);
    goal + ahead * shortfall.max(0.0) * f32::from(player.pitch > 0.0)
}

/// A carried thing's velocity, without the part that would press it or what it touches against the wizard.
pub(super) fn unpressing(world: &World, id: PlayerId, node: Handle<Node>, velocity: Vec3) -> Vec3 {
    let (body, centre) = (world.level.players[id].body, world.things().centre(node));
    let toward = (world.things().nearest_point(body, centre) - centre).try_normalize(1e-4).unwrap_or_default();
    let pressure = (velocity - world.things().velocity(body)).dot(&toward).min(velocity.dot(&toward));
    match pressure > 0.0 && leads(world, node, body, |_, _| true) {
        true => velocity - toward * pressure,
        false => velocity,
    }
}
