use crate::sim::spells::prelude::*;
use crate::sim::world::motion::movers;

/// Keeps a shape on the first thing or wall that it hits, for the rest of its life.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f3b59d07-6a24-4e8c-91f6-d78e2a0c45b9")]
#[visit(optional)]
pub(crate) struct Sticky {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Modification for Sticky {
    fn advance(
        &self,
        _: f32,
        flight: &mut Flight,
        mobility: Mobility,
        world: &mut World,
        hits: &mut Vec<Hit>,
    ) -> GameResult {
        if let Some((body, place)) = flight.memory.stuck {
            if world.thing(body).is_some() || world.level.movers.contains_key(&body) {
                flight.position = world.pose(body).transform_point(&place.into()).coords;
            }
        } else if let Some(&hit) = hits.first().filter(|_| mobility != Mobility::Bound) {
            if mobility == Mobility::Travels {
                // One that pierces or bounces has already gone on.
                (flight.position, flight.life) = (hit.clear_point(), flight.memory.span);
                flight.memory.bounces.clear();
                hits.truncate(1);
            }
            let mover = || Some(movers::under(world, hit.point, hit.normal)?.body);
            let body = hit.target.or_else(mover).unwrap_or_default();
            flight.memory.stuck =
                Some((body, world.pose(body).inverse_transform_point(&flight.position.into()).coords));
            (flight.velocity, flight.memory.is_still) = (Vec3::zeros(), true);
        }
        Ok(())
    }
}
