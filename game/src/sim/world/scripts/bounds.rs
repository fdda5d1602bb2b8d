use crate::prelude::*;
use crate::sim::world::context::World;
use smart_default::SmartDefault;

/// The box, around its node, that a teleport never leaves. A level needs one if a spell can reach ground outside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ea6bd28e-1914-42c2-ab02-528e8d1a2e8a")]
#[visit(optional)]
pub struct Bounds {
    /// Half its sides, in metres.
    #[default(Vec3::repeat(10.0).into())]
    pub half_extents: Field<Vec3>,
}

impl ScriptTrait for Bounds {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            world.level.bounds =
                Some([-1.0, 1.0].map(|side| world.things().centre(node) + self.half_extents.abs() * side));
            Ok(())
        })
    }
}
