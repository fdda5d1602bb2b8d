use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{
        laws::{harm, marks, reactions},
        motion, Agent, Harm, Influence, State, Status,
    },
};

/// A blast that falls off with distance, and leaves what it reaches burning.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2d8c942d-db51-4844-a59c-180913c874be")]
#[visit(optional)]
pub struct Fireball {
    /// Its id, name and icon.
    pub card: PartCard,
    /// The damage at its heart, by power level.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub damage: Table,
    /// In metres, by size level.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub radius: Table,
    /// How long it lasts, by duration level.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// The damage that burning does each second.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub burn: Field<f32>,
    /// How fast it throws a light thing, in m/s for each point of damage.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub shove: Field<f32>,
    /// Things heavier than this many kilograms are thrown less.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    pub light_mass: Field<f32>,
    /// The sprites that it leaves on the walls and the floor that it reaches.
    pub mark: Field<Option<ModelResource>>,
}

impl Effect for Fireball {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.damage.amounts("damage"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Size, Dial::Power, Dial::Duration]
    }

    fn acts_on_walls(&self) -> bool {
        true
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let (heart, radius) = (hit.clear_point(), self.radius.at(context.part.levels().size).max(0.1));
        let burning = Status {
            state: Some(State::Burning),
            cause: "burning".into(),
            aura: world.level.tuning.nature.burning.as_ref().unwrap_or(context.look).clone(),
            ..context.status(
                *self.burn,
                context.seconds(&self.seconds),
                Influence { damage_per_second: *self.burn, ..Influence::default() },
            )
        };
        let reached = context.bystanders(hit, radius, world).into_iter();
        let victims: Vec<_> = hit
            .target
            .map(|target| (target, 0.0))
            .into_iter()
            .chain(reached.map(|touch| (touch.body, touch.distance)))
            .collect();

        for (victim, distance) in victims {
            let damage = context.amount(&self.damage) * (1.0 - distance / radius);
            harm::hurt(world, victim, Harm { amount: damage, cause: "fireball", source: Some(context.source) });
            // Given first, so that it burns for the spell's time and not its material's.
            let is_damp =
                [State::Wet, State::Frozen].into_iter().any(|state| world.things().is_in_state(victim, state));
            harm::afflict(world, Some(victim).filter(|_| !is_damp), burning.clone());
            reactions::expose(world, victim, Agent::Fire, Some(context.source))?;
            // A book that bursts into flame stays in the hand.
            if world.thing(victim).is_none_or(|thing| thing.is_held) {
                continue;
            }
            let away =
                (world.things().centre(victim) - heart).try_normalize(1e-4).unwrap_or_default() + Vec3::y() * 0.5;
            motion::throw(
                world,
                victim,
                away * damage * *self.shove * context.force() * motion::lightness(world, victim, *self.light_mass),
            )?;
        }
        marks::leave(world, self.mark.as_ref(), heart, Vec3::zeros(), radius * 0.6);
        world.sights().flash(context.look, Pose::from(heart), radius)
    }
}
