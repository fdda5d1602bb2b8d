//! A fixed thing feels no knock, so it watches for what is about to hit it.

use crate::prelude::*;
use crate::sim::world::World;

/// Whether a loose thing will hit it in this tick, at a speed or more. What a wizard carries does not count.
pub(super) fn is_run_into(world: &World, fixed: Handle<Node>, least_speed: f32, counts_wizards: bool) -> bool {
    let things = world.things();
    let (middle, reach) = (things.centre(fixed), things.get(fixed).map_or(0.0, |own| own.half_extents().norm()));
    let is_arriving = |node| {
        let (velocity, centre) = (things.velocity(node), things.centre(node));
        let nearest = things.nearest_point(fixed, centre);
        let gap = (things.nearest_point(node, nearest) - nearest).norm();
        let approach = (nearest - centre).try_normalize(1e-4).map_or(0.0, |way| velocity.dot(&way));
        approach >= least_speed && gap < approach * world.dt() * 1.5 + 0.02
    };
    world.level.things.iter().any(|(&node, thing)| {
        thing.is_loose
            && (counts_wizards || !world.is_wizard(node))
            && !world.players().is_carried(node)
            && (thing.last_seen - middle).norm() < (reach + 2.0).max(3.0) + thing.radius()
            && is_arriving(node)
    })
}
