//! What happens to things by itself each tick.

use super::{
    auras, copies, endings, forces, harm, load, lures, machines, passage, placement, portals, reactions, restraint,
    springs,
};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
    things::{Index, Influence, Thing},
};
use fyrox::scene::rigidbody::RigidBody;

/// Time never runs slower than this.
const SLOWEST: f32 = 0.05;

/// The start of a tick.
pub(crate) fn take_input(world: &mut World) {
    let (is_replay, settings) = (world.is_replay(), world.settings());
    let usual_speed = if is_replay { 1.0 } else { settings.game_speed };
    world.session.clock.speed = world.player().input.pace.unwrap_or(usual_speed);
    for player in world.level.players.iter_mut() {
        // On a page, the same buttons drag and erase.
        player.input.begin_tick((player.is_free() && !is_replay).then_some(settings));
    }
}

/// The world's share of a tick. It runs after [`take_input`], and before the scripts.
pub(crate) fn upkeep(world: &mut World) {
    // Worked out afresh each tick, so however a slowing ends, time is back at exactly 1.
    let influences =
        world.level.things.values().filter(|thing| !thing.statuses.is_empty()).map(|thing| thing.statuses.influence());
    world.session.clock.scale = influences.fold(1.0, |scale: f32, influence| scale.min(influence.time)).max(SLOWEST);
    world.session.clock.advance();
    let dt = world.dt();
    if dt > 0.0 {
        load::ease_physics(world);
    }
    let physics = &mut world.scene.graph.physics;
    physics.enabled.set_value_silent(dt > 0.0);
    physics.integration_parameters.get_value_mut_silent().dt = Some(dt);
    world.sounds().tune();
    let aged = world.sights().age();
    world.report(world.level.magic.manager, aged);
    if dt <= 0.0 {
        return;
    }

    (world.level.index, world.level.fresh_copies) = (Index::default(), 0);
    let result = portals::tend(world).and_then(|()| passage::send_arrivals(world));
    world.report(world.scene.graph.get_root(), result);
    for node in restless_things(world) {
        let result = tend(world, node);
        world.report(node, result);
    }
    let result = springs::tend(world).and(lures::tend(world));
    world.report(world.scene.graph.get_root(), result);
    let result = copies::crumble_copies(world, 0, Handle::NONE).map(|_| ());
    world.report(world.scene.graph.get_root(), result);
    endings::sweep_up_remains(world);
    world.level.index = Index::default();
}

/// The things that need tending. One that sleeps with no spell on it costs only this glance.
fn restless_things(world: &mut World) -> Vec<Handle<Node>> {
    let (graph, level, mut restless) = (&mut world.scene.graph, &mut *world.level, Vec::new());
    for (&node, thing) in &mut level.things {
        let Ok(body) = graph.try_get_node_mut(node) else {
            restless.push(node);
            continue;
        };
        nodes::set_visible(body, !level.hidden_rooms.values().any(|room| room.contains(&thing.last_seen.y)));
        let is_asleep = body.cast::<RigidBody>().is_some_and(RigidBody::is_sleeping)
            && thing.expected_velocity == Vec3::zeros()
            && thing.seconds_dawdling == 0.0;
        let is_calm = thing.is_plain() && thing.health > 0.0 && !thing.is_held && thing.spec.flame.is_none();
        if !(is_asleep && is_calm && thing.history.rest(world.session.clock.age())) {
            restless.push(node);
        }
    }
    restless
}

fn tend(world: &mut World, node: Handle<Node>) -> GameResult {
    // Removed together with its parent.
    if !world.scene.graph.is_valid_handle(node) {
        world.level.things.shift_remove(&node);
        return motion::joints::cut(world, node);
    }
    restraint::come_to_rest(world, node)?;
    placement::follow(world, node);
    feel_knocks(world, node);
    motion::record_or_replay(world, node)?;
    reactions::spread_fire(world, node)?;
    machines::tend(world, node)?;
    if !world.thing(node).is_none_or(Thing::is_plain) {
        machines::ground_strays(world, node);
        bear_statuses(world, node, world.things().influence_on(node))?;
    }
    let centre = world.things().centre(node);
    if let Some(thing) = world.thing_mut(node) {
        thing.last_seen = centre;
    }
    endings::meet_ending(world, node)
}

fn feel_knocks(world: &mut World, node: Handle<Node>) {
    let (velocity, dt) = (world.things().velocity(node), world.dt());
    let gravity = *world.scene.graph.physics.gravity;
    if let Some(thing) = world.thing_mut(node) {
        thing.skid_seconds -= dt;
        // Falling faster is no knock, and a prop that is sped up hits no harder for it.
        let change = velocity - std::mem::replace(&mut thing.expected_velocity, velocity);
        let fall = gravity * dt * thing.felt.gravity * thing.felt.pace.powi(2);
        let speed = change.norm().min((change - fall).norm()) / thing.felt.pace.max(1.0);
        harm::knock(world, node, speed, "hard-knock");
    }
}

fn bear_statuses(world: &mut World, node: Handle<Node>, influence: Influence) -> GameResult {
    harm::suffer_statuses(world, node);
    if influence.thorns > 0.0 {
        harm::prick_what_touches(world, node);
    }
    forces::feel(world, node, influence)?;
    forces::drive(world, node, influence)?;
    motion::resize_toward(world, node, influence.size)?;
    auras::wear_auras(world, node)?;
    if let Some(thing) = world.level.things.get_mut(&node) {
        thing.statuses.age(&world.session.clock);
    }
    Ok(())
}
