use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::world::context::World;
use fyrox::scene::light::point::PointLight;
use smart_default::SmartDefault;

/// Makes the point light that it is on waver like a flame.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6a06c66b-b68d-4465-a5eb-743b9cb0a0ab")]
#[visit(optional)]
pub struct Flicker {
    /// How much of the light's intensity comes and goes.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.12.into())]
    pub depth: Field<f32>,
    /// How restless the flame is.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    #[default(7.0.into())]
    pub rate: Field<f32>,
    /// The designer's intensity, and the phase of the wavering.
    #[visit(skip)]
    #[reflect(hidden)]
    flame: Transient<Option<(f32, f32)>>,
}

impl ScriptTrait for Flicker {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let step = world.dt() * *self.rate * f32::from(!world.settings().reduced_flashes);
            let light = world.scene.graph.try_get_mut_of_type::<PointLight>(node)?.base_light_mut();
            let (intensity, phase) = self.flame.get_or_insert((light.intensity(), node.index() as f32));
            *phase += step;
            let waver = (libm::sinf(*phase) + libm::sinf(*phase * 2.3) + libm::sinf(*phase * 0.37)) / 3.0;
            light.set_intensity(*intensity * (1.0 + waver * *self.depth));
            Ok(())
        })
    }
}
