use super::{bearing::Bearing, signal};
use crate::prelude::*;
use crate::sim::world::{Thing, World};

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
