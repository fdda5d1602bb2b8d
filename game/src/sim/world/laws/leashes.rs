//! Tethers: a leash from a thing to its holder, or a rope from the wizard to a wall.

use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
    senses::LookId,
    things::{Leash, Tether},
};

/// How quickly a taut leash takes up the excess, per second, and its top speed in m/s.
const LEASH_RATE: f32 = 4.0;

const LEASH_SPEED: f32 = 9.0;

/// A stretched leash that shortens slower than this, in m/s, is gaining nothing.
const LEAST_GAIN: f32 = 0.2;

/// The radius of its look, in metres.
const GIRTH: f32 = 0.1;

pub(super) fn show(world: &mut World, at: Pose) -> Result<LookId, GameError> {
    let look = (*world.level.tuning.nature.leash).clone();
    look.map_or(Ok(LookId::NONE), |look| world.sights().show(&look, None, at, Vec3::repeat(GIRTH)))
}

pub(super) fn tug(world: &mut World, node: Handle<Node>, tether: Option<Tether>) -> GameResult {
    let mut leash = world.thing_mut(node).and_then(|thing| thing.leash.take());
    if let Some(old) = leash.take_if(|leash| Some(leash.tether) != tether) {
        world.sights().release(old.look);
    }
    let Some(tether) = tether else { return Ok(()) };
    let holder = tether.holder.filter(|&holder| world.thing(holder).is_some());
    let span = holder.map_or(tether.peg, |holder| world.things().centre(holder)) - world.things().centre(node);
    let at = Pose::from_parts(world.things().centre(node).into(), facing(span));
    let mut leash = match leash {
        Some(leash) => leash,
        None => {
            let look = show(world, at)?;
            // A rope starts as long as it was thrown, so that it swings the wizard and does not yank them.
            let length = if tether.holder.is_none() { span.norm() } else { 0.0 };
            Leash { tether, look, length, span: span.norm(), seconds_strained: 0.0 }
        }
    };
    world.sights().move_look(leash.look, at, Vec3::new(GIRTH, GIRTH, span.norm()));

    let (dt, mechanics) = (world.dt(), &world.level.tuning.mechanics);
    leash.length = (leash.length.min(span.norm()) - *mechanics.winch_speed * dt).max(tether.length);
    let (excess, gain) = (span.norm() - leash.length, (leash.span - span.norm()) / dt);
    let is_strained = excess > *mechanics.leash_give && gain < LEAST_GAIN;
    (leash.span, leash.seconds_strained) = (span.norm(), if is_strained { leash.seconds_strained + dt } else { 0.0 });
    let snaps = leash.seconds_strained > *mechanics.leash_patience;
    world.thing_mut(node).into_iter().zip([leash]).for_each(|(thing, leash)| thing.leash = Some(leash));
    if snaps {
        let point = at.translation.vector + span * (1.0 - 1.0 / span.norm().max(1.0));
        let sound = world.level.tuning.mechanics.snap_sound.clone_inner();
        world.sounds().play(&sound, point, 1.0);
        world.fizzle(point, tr!("leashes-tether-snapped-something"));
        untie(world, node);
        return Ok(());
    }

    let Some(inward) = span.try_normalize(1e-3).filter(|_| excess > 0.0) else {
        return Ok(());
    };
    let pull = inward * ((excess * LEASH_RATE).min(LEASH_SPEED) - world.things().velocity(node).dot(&inward)).max(0.0);
    // A rope from above takes the wizard off their feet.
    match world.is_wizard(node) && inward.y > 0.5 {
        true => motion::throw(world, node, pull),
        false => motion::drag(world, node, pull),
    }
}

/// Ends a thing's tethers.
pub(crate) fn untie(world: &mut World, node: Handle<Node>) {
    world
        .thing_mut(node)
        .into_iter()
        .for_each(|thing| _ = thing.statuses.end(|status| status.influence.tether.is_some()));
}
