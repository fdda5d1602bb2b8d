use crate::sim::spells::memory::TriggerState;
use crate::sim::spells::prelude::*;
use spellcraft::{spell::Event, words::TriggerFacts};

/// Fires once for each thing that comes within its amount, in metres. The caster must have left first.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4e92b6d3-a058-47c1-8d3f-b1c7e50a9f28")]
#[visit(optional)]
pub(crate) struct OnNear {
    /// Its id, name, icon and amounts.
    pub card: KeywordCard,
}

impl Watch for OnNear {
    fn facts(&self) -> TriggerFacts {
        TriggerFacts { excuse: "nothing that the # heeds came near it", ..TriggerFacts::of(Event::Scripted) }
    }

    fn watch(&self, reach: f32, state: &mut TriggerState, flight: &mut Flight, world: &World) -> Vec<Origin> {
        let mut near: Vec<_> =
            world.physics().things_within(flight.position, reach).into_iter().map(|touch| touch.body).collect();
        state.has_left_caster |= !near.contains(&flight.caster());
        near.retain(|&thing| {
            let is_excused = state.noticed.contains(&thing) || (thing == flight.caster() && !state.has_left_caster);
            !is_excused && !flight.spares_parents_target(thing) && flight.can_see(thing, flight.position, world)
        });
        state.noticed.extend(&near);
        flight.memory.filters.keep_nearest(&mut near, |&thing| Some(thing), (flight.position, &mut 0), world);
        let mut origins = Vec::new();
        for thing in near {
            let centre = world.things().centre(thing);
            // A shape is aimed at the thing, so it must not spare it as it would its parent's target.
            let (point, target) = if state.starts_a_shape { (flight.position, None) } else { (centre, Some(thing)) };
            origins.push(Origin::of_child(point, centre - flight.position, target));
        }
        origins
    }
}
