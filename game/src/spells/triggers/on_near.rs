use crate::{
    engine::prelude::*,
    spells::{
        keywords::{KeywordCard, Watch},
        memory::Lookout,
        Flight, Origin,
    },
    world::World,
};

/// Fires once for each thing that comes within its amount, in metres. The caster must have left first.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4e92b6d3-a058-47c1-8d3f-b1c7e50a9f28")]
#[visit(optional)]
pub(crate) struct OnNear {
    /// Its id, name, icon and amounts.
    pub card: KeywordCard,
}

impl ScriptTrait for OnNear {}

impl Watch for OnNear {
    fn card(&self) -> &KeywordCard {
        &self.card
    }

    fn excuse(&self) -> &'static str {
        "nothing that the # heeds came near it"
    }

    fn watch(&self, reach: f32, lookout: &mut Lookout, flight: &mut Flight, world: &World) -> Vec<Origin> {
        let near: Vec<_> =
            world.physics().things_within(flight.position, reach).into_iter().map(|touch| touch.body).collect();
        lookout.has_left_caster |= !near.contains(&flight.caster());
        let mut origins = Vec::new();
        for thing in near {
            let is_excused = lookout.noticed.contains(&thing) || (thing == flight.caster() && !lookout.has_left_caster);
            if is_excused || flight.spares_parents_target(thing) || !flight.can_see(thing, flight.position, world) {
                continue;
            }
            lookout.noticed.push(thing);
            let centre = world.things().centre(thing);
            // A shape is aimed at the thing, so it must not spare it as it would its parent's target.
            let (point, target) = if lookout.starts_a_shape { (flight.position, None) } else { (centre, Some(thing)) };
            origins.push(Origin::of_child(point, centre - flight.position, target));
        }
        origins
    }
}
