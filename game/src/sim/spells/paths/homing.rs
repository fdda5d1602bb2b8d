use super::steering::turned_toward;
use crate::sim::spells::prelude::*;
use crate::sim::world::Thing;

/// How often a homing shape looks for a better target, in seconds.
const RETHINK_SECONDS: f32 = 0.25;

/// Seeks a dummy or a prop, by the SpellManager's Homing Rate and Homing Reach.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "796dfa9f-cb1b-4155-899d-49d79abdd362")]
#[visit(optional)]
pub(crate) struct Homing {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Steering for Homing {
    fn velocity(&self, flight: &mut Flight, leg: Leg, world: &World) -> Vec3 {
        let place_of = |flight: &Flight| {
            Some(world.thing(flight.quarry.0.filter(|quarry| !flight.struck.contains(quarry))?)?.last_seen)
        };
        let mut place = place_of(flight);
        if place.is_none() && flight.quarry.0.is_some() {
            flight.quarry = (None, f32::MIN);
        }
        if flight.age - flight.quarry.1 >= RETHINK_SECONDS && *leg.searches_left > 0 {
            *leg.searches_left -= 1;
            flight.quarry = (choose_quarry(flight, *leg.rules.homing_reach, world), flight.age);
            place = place_of(flight);
        }
        place.map_or(flight.velocity, |place| {
            turned_toward(flight, place, leg.rules.homing_rate.to_radians() * (leg.now - leg.before))
        })
    }
}

/// The nearest dummy that it can see, or else the nearest prop ahead.
fn choose_quarry(flight: &Flight, reach: f32, world: &World) -> Option<Handle<Node>> {
    /// Sight costs rays, so only this many of the best are tried.
    const MOST_TRIED: usize = 8;
    let best = |dummies: bool| {
        let is_fair = move |&(node, thing): &(Handle<Node>, &Thing)| {
            !thing.is_held
                && thing.health > 0.0
                && node != flight.caster()
                && flight.can_hit(node)
                && flight.heeds(node, world)
        };
        let mut tried = world
            .things()
            .nearest_ahead(flight.position, reach, dummies, (!dummies).then_some(flight.velocity))
            .filter(is_fair)
            .map(|(node, _)| node)
            .take(MOST_TRIED);
        tried.find(|&node| flight.can_reach(node, flight.position, world))
    };
    best(true).or_else(|| best(false))
}
