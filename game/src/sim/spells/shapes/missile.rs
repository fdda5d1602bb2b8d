use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::spells::Row;

/// In one tick. A shape caught in a narrow gap waits for the next.
const MOST_BOUNCES: usize = 6;

/// A shape that flies from the wand toward the crosshair.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9ae97365-410b-497c-aad1-ba8b359f181b")]
#[visit(optional)]
pub struct Missile {
    /// Its id, name and icon.
    pub card: PartCard,
    /// In metres, by size level.
    #[reflect(min_value = 0.01, max_value = 2.0)]
    pub radius: Table,
    /// In m/s, by speed level.
    #[reflect(min_value = 0.1, max_value = 200.0)]
    pub speed: Table,
    /// How long it flies, by range level.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub seconds: Table,
    /// How hard it falls in m/s each second, by direction level. More makes a higher arc.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub gravity: Table,
    /// One that falls is lobbed so as to land on the crosshair, up to this many metres away.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub lob_distance: Field<f32>,
    /// Whether it goes on through things. Walls stop it either way.
    pub pierces: Field<bool>,
}

impl Missile {
    /// One that stays where it is hits what comes to it.
    fn lie_in_wait(&self, flight: &mut Flight, world: &World, hits: &mut Vec<Hit>) {
        hits.extend(flight.hits_within(flight.extent, world));
        flight.struck.extend(hits.iter().filter_map(|hit| hit.target));
        if !hits.is_empty() && !*self.pierces && !flight.modifiers().piercing {
            hits.truncate(1);
            flight.end();
        }
        flight.spares_caster = flight.spares_caster && flight.is_in_caster(Mobility::Travels, world);
    }

    /// Flies up to `length`, and returns the hit that stops it, if one does.
    fn fly(&self, flight: &mut Flight, length: f32, world: &World, hits: &mut Vec<Hit>) -> Option<Hit> {
        // Not from its rotation, which the processor is still working out.
        let (from, heading) = (flight.pose(), flight.velocity.try_normalize(1e-4).unwrap_or_else(|| flight.heading()));
        // Walls meet its centre, so that a large one can skim the floor; things meet its whole girth.
        let wall = flight.wall_along(flight.position, heading, length, world);
        let length = wall.map_or(length, |wall| wall.distance);
        let mut passed = Vec::new();
        let next_touch = |flight: &Flight, passed: &[Handle<Node>]| {
            let counts = |thing| flight.can_hit(thing) && !passed.contains(&thing) && flight.heeds(thing, world);
            // Far cheaper than the sweep, and most missiles are in open air.
            let middle = from.translation.vector + heading * length / 2.0;
            world.things().around(middle, flight.extent.norm() + length / 2.0).find(|&thing| counts(thing))?;
            world.physics().sweep_stretched(flight.extent, from, heading, length, |thing| thing.is_some_and(counts))
        };
        while let Some(touch) = next_touch(flight, &passed) {
            passed.push(touch.body);
            let centre = from.translation.vector + heading * touch.distance;
            if flight.wall_along(centre, touch.point - centre, (touch.point - centre).norm(), world).is_some() {
                continue;
            }
            if !*self.pierces && !flight.modifiers().piercing {
                flight.position = centre;
                return Some(Hit::of(touch, heading));
            }
            flight.struck.push(touch.body);
            hits.push(Hit::of(touch, heading));
        }
        flight.position += heading * length;
        let hit = Hit::of(wall?, heading);
        flight.position = hit.clear_point();
        Some(hit)
    }
}

impl Shape for Missile {
    fn mobility(&self) -> Mobility {
        Mobility::Travels
    }

    fn hits_once(&self) -> bool {
        !*self.pierces
    }

    fn dials(&self) -> Vec<Dial> {
        let falls = self.gravity.iter().any(|&gravity| gravity > 0.0);
        [Dial::Size, Dial::Speed, Dial::Range].into_iter().chain(falls.then_some(Dial::Direction)).collect()
    }

    fn seconds(&self, range: PartLevel) -> f32 {
        self.seconds.at(range)
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        let levels = flight.levels();
        flight.extent = flight.sized(Vec3::repeat(self.radius.at(levels.size).max(0.01)));
        flight.set_off(self.speed.at(levels.speed).max(0.1));
        let seconds_to_aim = flight.origin.aim.unwrap_or(0.0).min(*self.lob_distance) / flight.velocity.norm();
        // A slow one falls short, and is not hurled at the ceiling.
        flight.velocity.y += (self.gravity.at(levels.direction) * seconds_to_aim / 2.0).min(flight.velocity.norm());
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        if flight.memory.is_still {
            if flight.memory.stuck.is_none() {
                self.lie_in_wait(flight, world, hits);
            }
            return Ok(());
        }
        let half_fall = -Vec3::y() * self.gravity.at(flight.levels().direction) * world.dt() / 2.0;
        flight.velocity += half_fall;
        let mut length = flight.velocity.norm() * world.dt();
        for bounces in 0..MOST_BOUNCES {
            let from = flight.position;
            // Otherwise its path has just turned it.
            if bounces > 0 || half_fall != Vec3::zeros() {
                flight.rotation = facing(flight.velocity);
            }
            let Some(hit) = self.fly(flight, length, world, hits) else { break };
            hits.push(hit);
            if !flight.modifiers().ricochet {
                flight.end();
                break;
            }
            // After a bounce it can hit the same things again, except the one that it is leaving.
            flight.struck = hit.target.into_iter().collect();
            flight.bounce(hit.normal);
            if let Some(bounce) = flight.memory.bounces.last_mut() {
                bounce.parent_target = hit.target;
            }
            length -= (flight.position - from).norm();
        }
        flight.velocity += half_fall;
        flight.spares_caster = flight.spares_caster && flight.is_in_caster(Mobility::Travels, world);
        Ok(())
    }
}
