use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::world::{context::World, laws::portal_views};
use fyrox::scene::light::point::PointLight;
use smart_default::SmartDefault;

/// Lights fade over this many metres of climbing, so that they do not snap on.
const FADE: f32 = 1.2;

/// Hides the nodes below it while the wizard is on another floor. The engine would draw and light every floor at once.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "042aa7ee-9e66-4363-a14c-41b8239c1a5a")]
#[visit(optional)]
pub struct Storey {
    /// They show while the wizard's eyes are no farther than this below this node, in metres.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(2.5.into())]
    pub seen_from_below: Field<f32>,
    /// They show while the wizard's eyes are no farther than this above this node, in metres.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(7.4.into())]
    pub seen_from_above: Field<f32>,
    /// Loose things up to this many metres above this node are hidden with them.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub room_height: Field<f32>,
    /// The colour of the shadows in the room, in place of the scene's ambient light. Its alpha is how much it counts.
    #[default(Color::TRANSPARENT.into())]
    pub grade: Field<Color>,
    /// The scene's own ambient light.
    #[visit(skip)]
    #[reflect(hidden)]
    ambient: Transient<Color>,
    /// Each light below it, with the radius that its designer gave it.
    #[visit(skip)]
    #[reflect(hidden)]
    lights: Transient<Vec<(Handle<Node>, f32)>>,
}

impl ScriptTrait for Storey {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let below = ctx.scene.graph.traverse_iter(ctx.handle);
        *self.lights = below.filter_map(|(handle, node)| Some((handle, node.cast::<PointLight>()?.radius()))).collect();
        *self.ambient = ctx.scene.rendering_options.ambient_lighting_color;
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let floor = world.things().centre(node).y;
            let above = world.things().centre(world.level.players.local.eye).y - floor;
            let seen_from = |above: f32| {
                ((above + *self.seen_from_below).min(*self.seen_from_above - above) / FADE).clamp(0.0, 1.0)
            };
            let share =
                portal_views::exits(world).map(|exit| seen_from(exit.y - floor)).fold(seen_from(above), f32::max);
            // Between two floors it passes through the scene's own.
            let inside = (above.min(*self.room_height - above) / FADE).min(1.0);
            if inside > 0.0 && self.grade.a > 0 {
                let graded = self.ambient.lerp(self.grade.to_opaque(), inside * f32::from(self.grade.a) / 255.0);
                world.scene.rendering_options.ambient_lighting_color = graded;
            }
            crate::nodes::set_visible(&mut world.scene.graph[node], share > 0.0);
            let room = if share > 0.0 { 0.0..0.0 } else { floor - 0.1..floor + *self.room_height - 0.1 };
            world.level.hidden_rooms.insert(node, room);
            for &(light, radius) in self.lights.iter() {
                if let Ok(light) = world.scene.graph.try_get_mut_of_type::<PointLight>(light) {
                    light.set_radius(radius * share.max(0.01));
                }
            }
            Ok(())
        })
    }
}
