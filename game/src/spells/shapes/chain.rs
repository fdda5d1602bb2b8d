use super::Shape;
use crate::{
    engine::{facing, prelude::*},
    spells::{Flight, Hit, PartCard, Row, Table},
    world::World,
};
use spellcraft::spell::Level;

/// The radius of its head and of its links, in metres.
const GIRTH: f32 = 0.2;

/// Goes from the wand to a thing, and leaps from that to the nearest other, and so on.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3a7d91e5-c648-4f2b-b0e3-59f8a2c4d617")]
#[visit(optional)]
pub(crate) struct Chain {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How many things it leaps on to after the first, by size level.
    #[reflect(min_value = 0.0, max_value = 32.0, step = 1.0)]
    pub leaps: Table,
    /// How far off the first may be, in metres.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub aim_distance: Field<f32>,
    /// The longest leap, in metres.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub reach: Field<f32>,
    /// From one leap to the next, in seconds.
    #[reflect(min_value = 0.02, max_value = 2.0)]
    pub leap_seconds: Field<f32>,
    /// The look of a leap. It is stretched along Z.
    pub link: Field<Option<ModelResource>>,
}

impl ScriptTrait for Chain {}

impl Chain {
    /// Where its next leap ends, and on what.
    fn next(&self, flight: &Flight, world: &World) -> (Vec3, Option<Hit>) {
        let (from, heading) = (flight.position, flight.heading());
        let is_fair = |thing| thing != flight.caster() && flight.can_reach(thing, from, world);
        let on = |thing| {
            let centre = world.things().centre(thing);
            (centre, Some(Hit { facing: (centre - from).try_normalize(1e-4), ..Hit::on(thing, world) }))
        };
        let nearest = || {
            let near = world.physics().things_within(from, *self.reach * flight.modifiers().size[0]).into_iter();
            near.map(|touch| touch.body).find(|&thing| is_fair(thing)).map(on)
        };
        if !flight.struck.is_empty() {
            return nearest().unwrap_or((from, None));
        }
        let wall = flight.wall_along(from, heading, *self.aim_distance, world);
        let length = wall.map_or(*self.aim_distance, |wall| wall.distance);
        let ahead = world.physics().sweep(GIRTH, from, heading, length, |thing| thing.is_some_and(is_fair));
        // A child is not aimed, so it takes whatever is near.
        let found = ahead.map(|touch| on(touch.body)).or_else(|| flight.origin.aim.is_none().then(nearest)?);
        let on_wall = wall.map(|wall| Hit::of(wall, heading));
        found.unwrap_or((on_wall.map_or(from + heading * length, |hit| hit.clear_point()), on_wall))
    }
}

impl Shape for Chain {
    fn card(&self) -> &PartCard {
        &self.card
    }

    fn leaves_wand(&self) -> bool {
        true
    }

    fn seconds(&self, _: Level) -> f32 {
        (self.leaps.at(Level::ALL[4]) + 2.0) * (*self.leap_seconds + 0.02)
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        flight.extent = Vec3::repeat(GIRTH);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        if flight.age < flight.memory.next_beat {
            return Ok(());
        }
        flight.memory.next_beat = flight.age + *self.leap_seconds * flight.modifiers().duration;
        let (from, (to, hit)) = (flight.position, self.next(flight, world));
        (flight.position, flight.rotation) = (to, if to == from { flight.rotation } else { facing(to - from) });
        flight.struck.extend(hit.and_then(|hit| hit.target));
        hits.extend(hit);
        if hit.is_none_or(|hit| hit.target.is_none())
            || flight.struck.len() as f32 > self.leaps.at(flight.levels().size)
        {
            flight.end();
        }
        let (at, size) = (Pose::from_parts(from.into(), flight.rotation), Vec3::new(GIRTH, GIRTH, (to - from).norm()));
        self.link.as_ref().filter(|_| to != from).map_or(Ok(()), |link| world.sights().flash_stretched(link, at, size))
    }
}
