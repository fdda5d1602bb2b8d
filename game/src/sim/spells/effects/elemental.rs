use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{
        laws::{harm, marks, reactions},
        Agent, Harm, Influence, State, Status,
    },
};
use spellcraft::spell::Element;

/// Leaves a thing wet, frozen, charged or burning, after the world's reactions have had their say.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3c1f6a31-d4d5-4046-8494-4acc44514bac")]
#[visit(optional)]
pub struct Elemental {
    /// Its id, name and icon.
    pub card: PartCard,
    /// What it leaves the thing as.
    pub state: Field<State>,
    /// How long that lasts, by power level. A spell's amount is this, unless it does damage.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// The damage that it does at once, by power level.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub damage: Table,
    /// It also reaches things within this many metres of the hit.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub splash: Field<f32>,
    /// The sprites that it leaves on the walls and the floor that it reaches.
    pub mark: Field<Option<ModelResource>>,
}

impl Elemental {
    fn hurts(&self) -> bool {
        self.damage.iter().any(|&damage| damage > 0.0)
    }
}

impl Effect for Elemental {
    fn amounts(&self) -> Option<Amounts> {
        Some(if self.hurts() { self.damage.amounts("damage") } else { self.seconds.amounts("s") })
    }

    fn acts_on_walls(&self) -> bool {
        *self.splash > 0.0
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let (agent, pace) = match *self.state {
            State::Burning => (Agent::Fire, 1.0),
            State::Wet => (Agent::Water, 1.0),
            State::Frozen => (Agent::Ice, *world.level.tuning.nature.frozen_pace),
            State::Charged => (Agent::Lightning, 1.0),
        };
        let seconds = context.stretched(if self.hurts() {
            self.seconds.at(context.part.levels().power)
        } else {
            context.amount(&self.seconds)
        });
        let status = Status {
            state: Some(*self.state),
            ..context.status(0.0, seconds, Influence { pace, ..Influence::default() })
        };

        if hit.target.is_none() {
            let element =
                [(Agent::Ice, Element::Ice), (Agent::Fire, Element::Fire), (Agent::Lightning, Element::Lightning)];
            element
                .into_iter()
                .filter(|pair| pair.0 == agent)
                .for_each(|(_, element)| hit.splash(element, context.source, world));
        }
        marks::leave(world, self.mark.as_ref(), hit.clear_point(), Vec3::zeros(), *self.splash);
        let splashed = context.bystanders(hit, *self.splash, world).into_iter().map(|touch| touch.body);
        for target in hit.target.into_iter().chain(splashed) {
            reactions::expose(world, target, agent, Some(context.source))?;
            if self.hurts() {
                harm::hurt(
                    world,
                    target,
                    Harm { amount: context.amount(&self.damage), cause: "shock", source: Some(context.source) },
                );
            }
            harm::afflict(world, Some(target), status.clone());
        }
        Ok(())
    }
}
