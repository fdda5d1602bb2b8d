use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::spells::Row;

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

/// A straight part of a leap, from one point to another.
type Link = [Vec3; 2];

fn is_fair(thing: Handle<Node>, from: Vec3, flight: &Flight, world: &World) -> bool {
    thing != flight.caster() && flight.can_reach(thing, from, world)
}

fn link_to(thing: Handle<Node>, from: Vec3, world: &World) -> (Link, Hit) {
    let centre = world.things().centre(thing);
    ([from, centre], Hit { facing: (centre - from).try_normalize(1e-4), ..Hit::on(thing, world) })
}

impl Chain {
    /// Its next leap, which has one more link for each portal on the way, and what that ends on.
    fn next(&self, flight: &Flight, world: &World) -> (Vec<Link>, Option<Hit>) {
        if !flight.struck.is_empty() {
            return self.to_nearest(flight, world).unwrap_or_default();
        }
        let (mut links, mut on_wall) = (Vec::new(), None);
        for stretch in flight.ray(*self.aim_distance, world) {
            let (from, heading) = (stretch.point_at(0.0), stretch.heading());
            let counts = |thing: Option<_>| thing.is_some_and(|thing| is_fair(thing, from, flight, world));
            if let Some(touch) = world.physics().sweep(GIRTH, from, heading, stretch.length, counts) {
                let (link, hit) = link_to(touch.body, from, world);
                links.push(link);
                return (links, Some(hit));
            }
            on_wall = stretch.wall.map(|wall| Hit::of(wall, heading));
            links.push([from, on_wall.map_or(stretch.point_at(stretch.length), |hit| hit.clear_point())]);
        }
        // A child is not aimed, so it takes whatever is near.
        let near = flight.origin.aim.is_none().then(|| self.to_nearest(flight, world));
        near.flatten().unwrap_or((links, on_wall))
    }

    fn to_nearest(&self, flight: &Flight, world: &World) -> Option<(Vec<Link>, Option<Hit>)> {
        let near = world.physics().things_within(flight.position, *self.reach * flight.modifiers().size[0]);
        let nearest = near.iter().find(|touch| is_fair(touch.body, flight.position, flight, world))?;
        let (link, hit) = link_to(nearest.body, flight.position, world);
        Some((vec![link], Some(hit)))
    }
}

impl Shape for Chain {
    fn leaves_wand(&self) -> bool {
        true
    }

    fn seconds(&self, _: PartLevel) -> f32 {
        (self.leaps.at(PartLevel::ALL[4]) + 2.0) * (*self.leap_seconds + 0.02)
    }

    fn is_spreading(&self, _: &Flight) -> bool {
        true
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        flight.extent = Vec3::repeat(GIRTH);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        if flight.age < flight.memory.next_beat {
            return Ok(());
        }
        flight.memory.next_beat = flight.age + *self.leap_seconds * flight.modifiers().duration;
        let (links, hit) = self.next(flight, world);
        flight.struck.extend(hit.and_then(|hit| hit.target));
        hits.extend(hit);
        if hit.is_none_or(|hit| hit.target.is_none())
            || flight.struck.len() as f32 > self.leaps.at(flight.levels().size)
        {
            flight.end();
        }
        for [from, to] in links.into_iter().filter(|[from, to]| from != to) {
            (flight.position, flight.rotation) = (to, facing(to - from));
            if let Some(look) = self.link.as_ref() {
                let at = Pose::from_parts(from.into(), flight.rotation);
                world.sights().flash_stretched(look, at, Vec3::new(GIRTH, GIRTH, (to - from).norm()))?;
            }
        }
        Ok(())
    }
}
