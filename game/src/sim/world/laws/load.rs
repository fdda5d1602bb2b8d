//! Keeps down the physics that spells cause. As with [`WorkCounter`](crate::sim::world::WorkCounter), it counts and does not time.

use super::turns::{self, Contacts};
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    state::{ContactShare, Parked},
};
use fyrox::scene::{collider::Collider, graph::physics::ContactPair};
use spellcraft::tower::snapshot::{NodeKey, Real, SavedLoad};

/// Counting contacts visits every pair that is near, so it is done once in this many ticks.
const COUNT_TICKS: u64 = 4;
/// In metres. Things that only rest on each other overlap by much less.
const DEEP: f32 = 0.02;

fn is_busy(world: &World) -> bool {
    world.level.load.awake > *world.level.tuning.mechanics.busy_things as usize
}

/// Chooses which things the coming step of physics moves, and how exactly.
pub(super) fn ease_physics(world: &mut World) {
    if !is_busy(world) {
        world.level.load.contacts = 0;
        turns::release_all(world);
    } else if world.session.clock.world_ticks().is_multiple_of(COUNT_TICKS) {
        let contacts = count_contacts(world);
        world.level.load.contacts = contacts.values().map(|share| share.all).sum::<f32>() as usize;
        turns::share_out(world, &contacts);
    }
    let (is_busy, is_crushed) = (is_busy(world), world.level.is_crushed());
    let (load, settings) = (&mut world.level.load, &mut world.scene.graph.physics.integration_parameters);
    let settings = settings.get_value_mut_silent();
    *settings = load.usual.take().unwrap_or(*settings);
    if is_busy {
        load.usual = Some(*settings);
        // Each further one solves the whole world again, for one fast thing. `restraint` keeps that out of the walls.
        settings.max_ccd_substeps = settings.max_ccd_substeps.min(1);
        settings.num_internal_stabilization_iterations = settings.num_internal_stabilization_iterations.min(1);
    }
    if is_busy && !load.parked.is_empty() {
        // In a heap, sweeping each fast thing against its neighbours would cost more than all the rest.
        settings.max_ccd_substeps = 0;
    }
    if is_crushed {
        settings.num_solver_iterations = settings.num_solver_iterations.min(2);
    }
    load.resizings = 0;
}

fn is_deep(pair: &ContactPair) -> bool {
    pair.manifolds.iter().flat_map(|manifold| &manifold.points).any(|point| point.dist < -DEEP)
}

/// The bodies that are pressed into another.
pub fn crushed_bodies(world: &World) -> Vec<Handle<Node>> {
    let graph = &world.scene.graph;
    let colliders = graph.physics.contacts().filter(is_deep).flat_map(|pair| [pair.collider1, pair.collider2]);
    colliders.filter_map(|collider| Some(graph.try_get(collider).ok()?.parent())).collect()
}

fn count_contacts(world: &World) -> Contacts {
    let parked = &world.level.load.parked;
    let moving_body = |collider: Handle<Collider>| {
        let body = world.scene.graph.try_get(collider).ok()?.parent();
        let is_moving = world.thing(body)?.is_loose && world.things().is_awake(body) && !parked.contains_key(&body);
        is_moving.then_some(body)
    };
    let mut contacts: Contacts = parked.iter().map(|(&node, parked)| (node, parked.contacts)).collect();
    for pair in world.scene.graph.physics.contacts().filter(|pair| pair.has_any_active_contact) {
        let bodies = [pair.collider1, pair.collider2].map(moving_body);
        let share = if bodies.contains(&None) { 1.0 } else { 0.5 };
        let is_deep = is_deep(&pair);
        for body in bodies.into_iter().flatten() {
            let own = contacts.entry(body).or_default();
            own.all += share;
            own.deep += share * f32::from(is_deep);
        }
    }
    contacts
}

pub(crate) fn saved(world: &World) -> Option<SavedLoad> {
    let load = &world.level.load;
    let parked = load.parked.iter().filter_map(|(&node, Parked { contacts, since })| {
        Some((world.level.node_ids.key(node)?.clone(), *since, [contacts.all, contacts.deep].map(Real::of)))
    });
    is_busy(world).then(|| SavedLoad {
        awake: load.awake as u32,
        contacts: load.contacts as u32,
        parked: parked.collect(),
    })
}

pub(crate) fn put_back(world: &mut World, saved: &SavedLoad) {
    let parked = |(key, since, [all, deep]): &(NodeKey, u64, [Real; 2])| {
        let node =
            world.level.node_ids.node(key).filter(|&node| world.thing(node).is_some_and(|thing| thing.is_loose))?;
        Some((node, Parked { contacts: ContactShare { all: all.get(), deep: deep.get() }, since: *since }))
    };
    let parked = saved.parked.iter().filter_map(parked).collect();
    turns::park_only(world, parked);
    (world.level.load.awake, world.level.load.contacts) = (saved.awake as usize, saved.contacts as usize);
}
