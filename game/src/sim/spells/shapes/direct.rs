use crate::sim::spells::prelude::*;
use crate::sim::spells::Row;
use spellcraft::tr;
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "71b123ba-e8e4-40f3-82f1-f54b7ad7ddcd")]
pub enum Recipient {
    /// The book in the caster's hand, or else the last that was. With none, the spell fizzles.
    #[default]
    Book,
    Caster,
}

/// A shape that goes straight to the book or the caster, wherever they are.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ae0e6326-8b76-48df-8c20-875c949f347e")]
#[visit(optional)]
pub struct Direct {
    /// Its id, name and icon.
    pub card: PartCard,
    /// Who gets the effects.
    pub recipient: Field<Recipient>,
    /// The radius of its look in metres, by size level.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub radius: Table,
    /// How long its look stays on the recipient, in seconds.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub seconds: Field<f32>,
}

impl Direct {
    fn target(&self, flight: &Flight, world: &World) -> Option<Handle<Node>> {
        match *self.recipient {
            Recipient::Book => flight.source.cast.book.filter(|&book| world.thing(book).is_some()),
            Recipient::Caster => Some(flight.caster()),
        }
    }
}

impl Shape for Direct {
    fn mobility(&self) -> Mobility {
        Mobility::Bound
    }

    fn hits_once(&self) -> bool {
        true
    }

    fn dials(&self) -> Vec<Dial> {
        Vec::new()
    }

    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn begin(&self, flight: &mut Flight, world: &World) {
        flight.position = self.target(flight, world).map_or(flight.position, |target| world.things().centre(target));
        flight.extent = Vec3::repeat(self.radius.at(flight.levels().size));
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        let Some(target) = self.target(flight, world) else {
            if flight.struck.is_empty() {
                world.fizzle(flight.position + flight.heading() * 0.5, tr!("direct-spell-acts-book"));
            }
            flight.end();
            return Ok(());
        };
        flight.position = world.things().centre(target);
        if flight.struck.is_empty() {
            flight.struck.push(target);
            hits.push(Hit::on(target, world));
        }
        Ok(())
    }

    fn look_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        (Pose::from(flight.position), flight.extent)
    }
}
