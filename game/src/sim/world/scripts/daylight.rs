use crate::prelude::*;

/// Gives the level the light of a sky, in place of the scene's own ambient light.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c8e5f71-94b3-4a06-bd27-e1f60a3d79c4")]
#[visit(optional)]
pub struct Daylight {
    /// The light on what is in the shade.
    #[default(Color::opaque(150, 160, 190).into())]
    pub ambient: Field<Color>,
}

impl Daylight {
    pub fn fill(&self, scene: &mut Scene) {
        scene.rendering_options.ambient_lighting_color = *self.ambient;
    }
}

impl ScriptTrait for Daylight {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.fill(ctx.scene);
        Ok(())
    }
}
