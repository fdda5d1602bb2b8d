//! Damage and healing.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    events::SimEvent,
    things::{Aftermath, Source, State, Status},
};

/// A change of speed under this is not heard, and one over the second sounds hard, in m/s.
const HEARD_KNOCK: f32 = 1.0;

const HARD_KNOCK: f32 = 4.5;

/// How near counts as touching, in metres.
const TOUCH: f32 = 0.06;

#[derive(Clone, Copy, Debug)]
pub struct Harm<'a> {
    pub amount: f32,
    /// Its id, which saves keep. `cause_in_words` has what follows "You died of".
    pub cause: &'a str,
    /// The spell that did it, if one did.
    pub source: Option<&'a Source>,
}

/// Gives a lasting effect to a hit's target. A wall takes none.
pub fn afflict(world: &mut World, target: Option<Handle<Node>>, status: Status) {
    if let Some(thing) = target.and_then(|target| world.thing_mut(target)) {
        thing.statuses.add(status);
    }
}

/// Harm from a spell. Thorns give a share of it back to the caster.
pub fn hurt(world: &mut World, node: Handle<Node>, harm: Harm) {
    let dealt = wound(world, node, harm);
    if let Some(attacker) = harm.source.map(|source| source.cast.caster).filter(|&attacker| attacker != node) {
        prick(world, node, attacker, dealt);
    }
}

/// Whether a stage leaves the wizard alone, even by way of its thorns, a puddle or a hop of lightning.
pub(crate) fn spares_wizard(world: &World, source: &Source) -> bool {
    let (magic, filters) = (&world.level.magic, &source.stage.filters);
    let count = |ids: &[_]| filters.iter().filter(|part| ids.contains(&part.id)).count();
    let (sparing, inverting) = (count(&magic.sparing), count(&magic.inverting));
    sparing > 0 && (inverting == 0 || sparing + inverting < filters.len())
}

pub(super) fn is_spared(world: &World, node: Handle<Node>, source: Option<&Source>) -> bool {
    source.is_some_and(|source| {
        node == world.players().of_caster(source.cast.caster).body && spares_wizard(world, source)
    })
}

/// Returns the harm that got through.
fn wound(world: &mut World, node: Handle<Node>, harm: Harm) -> f32 {
    let is_spared = is_spared(world, node, harm.source);
    if harm.amount <= 0.0 || harm.amount.is_nan() || is_spared || world.things().influence_on(node).is_invincible {
        return 0.0;
    }
    let (amount, point) = (harm.amount * brittleness(world, node), world.things().centre(node));
    let Some(thing) = world.level.things.get_mut(&node).filter(|thing| thing.health > 0.0) else {
        return 0.0;
    };
    thing.health = (thing.health - amount).max(0.0);
    harm.cause.clone_into(&mut thing.last_harm);
    if *thing.spec.shows_damage {
        world.level.events.push(SimEvent::Hurt { node, amount });
    }
    if let Some(source) = harm.source.filter(|_| thing.health <= 0.0) {
        world.level.magic.aftermath.push(Aftermath::Kill { victim: node, point, source: source.clone() });
    }
    let cry = (*thing.spec.hurt_sound).clone().filter(|_| amount > 1.0);
    world.sounds().play(&cry, point, 1.0);
    amount
}

/// Hurts `victim` by the share of `amount` that `bearer`'s thorns give back.
fn prick(world: &mut World, bearer: Handle<Node>, victim: Handle<Node>, amount: f32) {
    let thorns =
        world.thing(bearer).and_then(|thing| thing.statuses.in_force().find(|status| status.influence.thorns > 0.0));
    if let Some((share, cause, source)) =
        thorns.map(|thorns| (thorns.influence.thorns, thorns.cause.clone(), thorns.source.clone()))
    {
        wound(world, victim, Harm { amount: amount * share, cause: &cause, source: source.as_ref() });
    }
}

pub(super) fn prick_what_touches(world: &mut World, bearer: Handle<Node>) {
    let amount = *world.level.tuning.nature.thorn_damage * world.dt();
    world.physics().neighbours(bearer, TOUCH).into_iter().for_each(|victim| prick(world, bearer, victim, amount));
}

/// The harm and the healing of a thing's lasting effects in this tick.
pub(super) fn suffer_statuses(world: &mut World, node: Handle<Node>) {
    let dt = world.dt();
    let acts = |status: &&Status| status.influence.healing_per_second > 0.0 || status.influence.damage_per_second > 0.0;
    let acting: Vec<_> =
        world.thing(node).into_iter().flat_map(|thing| thing.statuses.in_force().filter(acts).cloned()).collect();
    for status in acting {
        let seconds = dt.min(status.time_left());
        heal(world, node, status.influence.healing_per_second * seconds);
        hurt(
            world,
            node,
            Harm {
                amount: status.influence.damage_per_second * seconds,
                cause: &status.cause,
                source: status.source.as_ref(),
            },
        );
    }
}

pub fn heal(world: &mut World, node: Handle<Node>, amount: f32) {
    if let Some(thing) = world.thing_mut(node).filter(|thing| thing.health > 0.0 && amount > 0.0) {
        thing.health = (thing.health + amount).min(*thing.spec.maximum);
    }
}

/// Sounds a sudden change of `speed`, and hurts the thing if that is more than it can take.
pub fn knock(world: &mut World, node: Handle<Node>, speed: f32, cause: &str) {
    let Some(spec) = world.thing(node).map(|thing| &thing.spec).filter(|_| speed > HEARD_KNOCK) else {
        return;
    };
    let amount = (speed - *spec.safe_knock / brittleness(world, node).sqrt()) * *spec.knock_damage;
    let of_material = world.things().substance_of(node).map(|substance| {
        if speed > HARD_KNOCK {
            &substance.hard_knock
        } else {
            &substance.soft_knock
        }
    });
    let sound = (*spec.knock_sound).clone().or_else(|| (**of_material?).clone());
    let point = world.things().centre(node);
    world.sounds().play(&sound, point, (speed / HARD_KNOCK).min(1.0));
    if world.things().influence_on(node).bounce <= 0.0 {
        wound(world, node, Harm { amount, cause, source: None });
    }
}

fn brittleness(world: &World, node: Handle<Node>) -> f32 {
    if world.things().is_in_state(node, State::Frozen) {
        world.level.tuning.nature.brittleness.max(1.0)
    } else {
        1.0
    }
}
