//! Physics has a counted budget, as spells have. Past it, things take turns to move, so a crushed heap slows itself and not the game.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
    state::{ContactShare, Parked},
    things::{Rig, Thing},
};
use fyrox::scene::rigidbody::RigidBodyType;
use indexmap::IndexMap;

pub(super) type Contacts = IndexMap<Handle<Node>, ContactShare>;

/// In m/s. A slower thing waits only if it is crushed, since a heap falls asleep only if all of it is left to lie.
const CALM_SPEED: f32 = 0.2;
/// Above this, physics sweeps a thing's way for it, which costs as much as `SWEEP_COST` contacts.
const FAST_SPEED: f32 = 4.0;
const SWEEP_COST: f32 = 2.0;
/// What a contact costs beyond the usual, if its bodies are pressed into each other.
const CRUSH_COST: f32 = 2.0;

struct TurnClaim {
    node: Handle<Node>,
    contacts: ContactShare,
    speed: f32,
    /// From the nearest wizard.
    distance: f32,
    parked_since: Option<u64>,
}

impl TurnClaim {
    fn cost(&self) -> f32 {
        1.0 + self.contacts.all + self.contacts.deep * CRUSH_COST + f32::from(self.speed > FAST_SPEED) * SWEEP_COST
    }
}

/// Chooses the things that move until it is next called. Those nearest to a wizard get half of the budget, and the
/// other half goes to those that have waited longest.
pub(super) fn share_out(world: &mut World, contacts: &Contacts) {
    let (mut claims, exempt) = claims(world, contacts);
    let budget = *world.level.tuning.mechanics.physics_budget as f32;
    let room = (budget - exempt).max(budget / 2.0);
    claims.sort_by(|one, other| one.distance.total_cmp(&other.distance));
    let nearest = count_fitting(&claims, room / 2.0);
    claims[nearest..].sort_by_key(|claim| claim.parked_since.unwrap_or(u64::MAX));
    // At least one more, so that no thing waits for ever.
    let moving = count_fitting(&claims, room).max(nearest + 1);

    let now = world.clock().world_ticks();
    let parked = |claim: &TurnClaim| Parked { contacts: claim.contacts, since: claim.parked_since.unwrap_or(now) };
    park_only(world, claims.iter().skip(moving).map(|claim| (claim.node, parked(claim))).collect());
}

pub(super) fn release_all(world: &mut World) {
    if !world.level.load.parked.is_empty() {
        park_only(world, IndexMap::new());
    }
}

fn count_fitting(claims: &[TurnClaim], mut room: f32) -> usize {
    let fits = |claim: &&TurnClaim| {
        room -= claim.cost();
        room >= 0.0
    };
    claims.iter().take_while(fits).count()
}

/// The things that may be made to wait, and the cost of those that are awake and may not.
fn claims(world: &World, contacts: &Contacts) -> (Vec<TurnClaim>, f32) {
    let (things, players) = (world.things(), world.players());
    let wizards: Vec<_> = players.iter().map(|player| things.centre(player.body)).collect();
    let is_awake = |&(node, thing): &(_, &Thing)| thing.is_loose && !thing.is_held && things.is_awake(node);
    let (mut claims, mut exempt) = (Vec::new(), 0.0);
    for (node, thing) in things.iter().filter(is_awake) {
        let claim = TurnClaim {
            node,
            contacts: contacts.get(&node).copied().unwrap_or_default(),
            speed: things.velocity(node).norm(),
            distance: wizards.iter().map(|wizard| (thing.last_seen - wizard).norm()).fold(f32::INFINITY, f32::min),
            parked_since: world.level.load.parked.get(&node).map(|parked| parked.since),
        };
        let is_calm = claim.speed < CALM_SPEED && claim.contacts.deep == 0.0;
        // A joint would tear between a thing that moves and one that waits.
        let is_machine =
            !thing.rigging.assembly.is_empty() || [Rig::Pin, Rig::Hinge].iter().any(|&rig| thing.rigging.has(rig));
        if is_machine || players.is_wizard(node) || players.is_carried(node) || is_calm {
            exempt += claim.cost();
        } else {
            claims.push(claim);
        }
    }
    (claims, exempt)
}

pub(super) fn park_only(world: &mut World, parked: IndexMap<Handle<Node>, Parked>) {
    let before = std::mem::take(&mut world.level.load.parked);
    for &node in before.keys().filter(|node| !parked.contains_key(*node)) {
        // A hand or a pin may have taken it meanwhile.
        let is_free = world.thing(node).is_some_and(|thing| !thing.is_held && !thing.rigging.has(Rig::Pin));
        if let Some(body) = motion::body_mut(world, node).ok().filter(|_| is_free) {
            body.set_body_type(RigidBodyType::Dynamic);
            // Physics forgets a static body's velocity, and the node does not.
            body.set_lin_vel(body.lin_vel());
            body.set_ang_vel(body.ang_vel());
            body.wake_up();
        }
    }
    for &node in parked.keys() {
        if let Some(body) = motion::body_mut(world, node).ok().filter(|body| body.body_type() != RigidBodyType::Static)
        {
            body.set_body_type(RigidBodyType::Static);
        }
    }
    world.level.load.parked = parked;
}
