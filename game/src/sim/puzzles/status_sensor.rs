use super::signal;
use crate::prelude::*;
use crate::sim::world::{State, Thing, World};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a status sensor watches for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "24eb64a5-eb26-4890-b19e-6ce61c58fe7e")]
pub enum Watched {
    /// It bears the effect named beside this.
    #[default]
    Effect,
    Lit,
    Unlit,
    /// It has all its health.
    Whole,
    /// It is moving faster than 0.8 m/s.
    Struck,
    Burning,
    Wet,
    Frozen,
    /// It is higher than it started, by the sensor's Height.
    Aloft,
    /// It is at least the sensor's Giant Size.
    Giant,
    /// It is at most the sensor's Tiny Size.
    Tiny,
    /// It turns at least as fast as the sensor's Spin.
    Whirling,
    /// It hops after the wizard.
    Hopping,
    Leashed,
    Bouncy,
    Slippery,
    /// It hurts what touches it.
    Prickly,
    /// Gravity pulls it harder than usual.
    Heavy,
}

/// In m/s.
const STRUCK_SPEED: f32 = 0.8;

/// On while all its subjects are in a state.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3aa631dd-7f79-4669-b8fb-262c0653778b")]
#[visit(optional)]
pub struct StatusSensor {
    /// The things to watch.
    pub subjects: Field<Vec<Handle<Node>>>,
    /// The state.
    pub watched: Field<Watched>,
    /// The id of the effect, if one is watched for.
    pub effect: Field<String>,
    /// Further states that they must be in at the same time.
    pub also: Field<Vec<Watched>>,
    /// For Aloft, in metres.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(0.8.into())]
    pub height: Field<f32>,
    /// For Giant, where 1 is normal.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    #[default(1.5.into())]
    pub giant_size: Field<f32>,
    /// For Tiny.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.75.into())]
    pub tiny_size: Field<f32>,
    /// For Whirling, in radians a second.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(4.0.into())]
    pub spin: Field<f32>,
}

impl StatusSensor {
    fn holds(&self, watched: Watched, node: Handle<Node>, thing: &Thing, world: &World) -> bool {
        let (things, influence) = (world.things(), || thing.statuses.influence());
        match watched {
            Watched::Effect => thing.statuses.ids().contains(&self.effect.as_str().into()),
            Watched::Lit => things.is_lit(node) == Some(true),
            Watched::Unlit => things.is_lit(node) == Some(false),
            Watched::Whole => thing.health >= *thing.spec.maximum,
            Watched::Struck => things.velocity(node).norm() > STRUCK_SPEED,
            Watched::Burning => things.is_in_state(node, State::Burning),
            Watched::Wet => things.is_in_state(node, State::Wet),
            Watched::Frozen => things.is_in_state(node, State::Frozen),
            Watched::Aloft => things.foot(node).y - thing.home.translation.y >= *self.height,
            Watched::Giant => thing.size >= *self.giant_size,
            Watched::Tiny => thing.size <= *self.tiny_size,
            Watched::Whirling => things.spin(node).norm() >= *self.spin,
            Watched::Hopping => influence().hop > 0.0,
            Watched::Leashed => influence().tether.is_some(),
            Watched::Bouncy => influence().bounce > 0.0,
            Watched::Slippery => influence().grip < 1.0,
            Watched::Prickly => influence().thorns > 0.0,
            Watched::Heavy => influence().gravity > 1.0,
        }
    }
}

impl ScriptTrait for StatusSensor {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, _| {
            let is_so = |&node: &Handle<Node>| {
                let mut states = self.also.iter().chain([&*self.watched]);
                world.thing(node).is_some_and(|thing| states.all(|&watched| self.holds(watched, node, thing, world)))
            };
            match self.subjects.is_empty() {
                true => Err(GameError::str("the field \"Subjects\" is empty")),
                false => Ok(self.subjects.iter().all(is_so)),
            }
        })
    }
}
