use super::signal;
use crate::nodes::ease;
use crate::prelude::*;
use crate::sim::world::Fixture;
use spellcraft::tower::snapshot::Counter;

/// The wizard pulls the rigid body that this is on, to turn it on and off.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c7e5a91-4d3b-4f68-a2c5-8b1e6f9d3a74")]
#[visit(optional)]
pub struct Lever {
    /// Whether it stays on once it has been pulled.
    pub stays_on: Field<bool>,
    /// A node that turns about its Z axis. It is optional.
    #[reflect(tag = "optional")]
    pub handle: Field<Handle<Node>>,
    /// How far that leans to each side, in degrees.
    #[reflect(min_value = 0.0, max_value = 90.0)]
    #[default(35.0.into())]
    pub lean: Field<f32>,
    /// Heard when it is pulled.
    pub sound: SoundField,
    /// Which way it shows, from -1 to 1.
    #[visit(skip)]
    #[reflect(hidden)]
    side: Option<f32>,
}

impl ScriptTrait for Lever {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let described = || Fixture {
                title: english("level-lever").into(),
                deed: Some(english("level-pull").into()),
                ..Fixture::default()
            };
            let is_pulled =
                std::mem::take(&mut world.level.puzzles.fixtures.entry(node).or_insert_with(described).was_used);
            let was_on = *world.counter(node, Counter::LeverPulled) > 0.0;
            let is_on = (was_on != is_pulled) || (was_on && *self.stays_on);
            *world.counter(node, Counter::LeverPulled) = f32::from(is_on);
            if is_on != was_on {
                let point = world.things().centre(node);
                world.sounds().play(&self.sound, point, 1.0);
            } else if is_pulled {
                world.hint(tr!("puzzle-will-not-go"));
            }
            let wanted = if is_on { 1.0 } else { -1.0 };
            let side = self.side.map_or(wanted, |side| side + (wanted - side) * ease(10.0, world.dt()));
            if let Some(handle) =
                world.scene.graph.try_get_node_mut(*self.handle).ok().filter(|_| self.side != Some(side))
            {
                handle
                    .local_transform_mut()
                    .set_rotation(Rotation::from_axis_angle(&Vec3::z_axis(), self.lean.to_radians() * side));
            }
            self.side = Some(side);
            Ok(is_on)
        })
    }
}
