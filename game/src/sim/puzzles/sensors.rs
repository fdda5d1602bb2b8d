use super::{bearing::Bearing, signal};
use crate::prelude::*;
use crate::sim::world::{Thing, World};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The loose things whose middles are in the box around a node.
fn inside<'a>(
    world: &'a World,
    zone: Handle<Node>,
    half_extents: Vec3,
) -> impl Iterator<Item = (Handle<Node>, &'a Thing)> {
    let to_zone = world.pose(zone).inverse();
    let things = world.level.things.iter().map(|(&node, thing)| (node, thing));
    things.filter(move |(_, thing)| {
        thing.is_loose
            && !thing.is_held
            && (to_zone * fyrox::core::algebra::Point3::from(thing.last_seen)).coords.abs() <= half_extents
    })
}

/// On while enough things are in its box.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9fc65150-2fa4-415c-a277-b5d4133f4ffa")]
#[visit(optional)]
pub struct PresenceSensor {
    /// Half the sides of its box, in metres.
    #[default(Vec3::repeat(1.0).into())]
    pub half_extents: Field<Vec3>,
    /// Only things with this title count, copies too. The wizard's is "You". With none, all count.
    pub title: Field<String>,
    /// How many must be there.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[default(1.into())]
    pub least: Field<u32>,
}

impl ScriptTrait for PresenceSensor {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let counts = |(_, thing): &(_, &Thing)| {
                self.title.trim().is_empty() || thing.spec.title.eq_ignore_ascii_case(self.title.trim())
            };
            Ok(inside(world, node, *self.half_extents).filter(counts).count() >= *self.least as usize)
        })
    }
}

/// On while the things that rest in its box weigh enough. Spells that change gravity count.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "51324605-374e-44e5-9655-126c9c69b41f")]
#[visit(optional)]
pub struct WeightSensor {
    /// Half the sides of its box, in metres.
    #[default(Vec3::repeat(1.0).into())]
    pub half_extents: Field<Vec3>,
    /// In kilograms.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    #[default(100.0.into())]
    pub least: Field<f32>,
    /// A node that turns about its Z axis to show the weight. It is optional.
    #[reflect(tag = "optional")]
    pub needle: Field<Handle<Node>>,
    /// How far the needle turns at that weight, in degrees.
    #[reflect(min_value = -360.0, max_value = 360.0)]
    #[default((-200.0).into())]
    pub needle_angle: Field<f32>,
}

impl ScriptTrait for WeightSensor {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let mut bearing = Bearing::on(node, *self.half_extents, world);
            let resting = inside(world, node, *self.half_extents).filter(|&(node, _)| bearing.bears(node));
            let weight: f32 =
                resting.map(|(node, thing)| thing.mass() * world.things().influence_on(node).gravity.max(0.0)).sum();
            if let Ok(needle) = world.scene.graph.try_get_node_mut(*self.needle) {
                let angle = self.needle_angle.to_radians() * (weight / self.least.max(1e-3)).min(1.0);
                needle.local_transform_mut().set_rotation(Rotation::from_axis_angle(&Vec3::z_axis(), angle));
            }
            Ok(weight >= *self.least)
        })
    }
}

/// On while a thing in its box is of a size.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b905b594-1556-4e7f-bdb5-7cd254ff1f74")]
#[visit(optional)]
pub struct SizeSensor {
    /// Half the sides of its box, in metres.
    #[default(Vec3::repeat(1.0).into())]
    pub half_extents: Field<Vec3>,
    /// The least size that counts, where 1 is normal.
    #[reflect(min_value = 0.0, max_value = 8.0)]
    #[default(2.0.into())]
    pub least: Field<f32>,
    /// The greatest size that counts.
    #[reflect(min_value = 0.0, max_value = 8.0)]
    #[default(8.0.into())]
    pub most: Field<f32>,
}

impl ScriptTrait for SizeSensor {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            Ok(inside(world, node, *self.half_extents)
                .any(|(_, thing)| (*self.least..=*self.most).contains(&thing.size)))
        })
    }
}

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
}

impl ScriptTrait for StatusSensor {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, _| {
            let is_so = |&node: &Handle<Node>| {
                world.thing(node).is_some_and(|thing| match *self.watched {
                    Watched::Effect => thing.statuses.ids().contains(&self.effect.as_str().into()),
                    Watched::Lit => world.things().is_lit(node) == Some(true),
                    Watched::Unlit => world.things().is_lit(node) == Some(false),
                    Watched::Whole => thing.health >= *thing.spec.maximum,
                    Watched::Struck => world.things().velocity(node).norm() > STRUCK_SPEED,
                })
            };
            match self.subjects.is_empty() {
                true => Err(GameError::str("the field \"Subjects\" is empty")),
                false => Ok(self.subjects.iter().all(is_so)),
            }
        })
    }
}

/// On while its subject is broken or gone.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f9cc1e28-6430-4040-8ce2-038cdbf20b24")]
#[visit(optional)]
pub struct BreakageSensor {
    /// The thing to watch.
    pub subject: Field<Handle<Node>>,
}

impl ScriptTrait for BreakageSensor {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            world
                .thing(*self.subject)
                .map(|_| ())
                .ok_or_else(|| GameError::str("the field \"Subject\" names nothing with Health"))
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, _| Ok(self.subject.is_some() && world.thing(*self.subject).is_none()))
    }
}
