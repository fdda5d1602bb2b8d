//! The scripts that make a trial an examination.

use crate::prelude::*;
use crate::sim::world::World;

/// Makes the Trial beside it an examination, in which one spell must win five layouts. It is on once the spell has been cast.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c1e94b2-5a08-4d6f-b3c7-92e0a4f815d3")]
#[visit(optional)]
pub struct Examination {
    /// The spell is cast at this node, from where the wizard starts.
    pub aim: Field<Handle<Node>>,
    /// A layout is lost this many seconds after the cast.
    #[reflect(min_value = 1.0, max_value = 120.0)]
    #[default(12.0.into())]
    pub seconds: Field<f32>,
    /// It is lost sooner if there is no shape, and nothing moves, for this many seconds.
    #[reflect(min_value = 0.5, max_value = 120.0)]
    #[default(2.0.into())]
    pub quiet_seconds: Field<f32>,
    /// Unless can still spoil a layout for this many seconds after its goal is met.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(1.0.into())]
    pub settle_seconds: Field<f32>,
    /// It takes the place of the Trial's Par Casts. At 0 there is no par.
    #[reflect(min_value = 0.0, max_value = 2000.0)]
    pub par_shapes: Field<u32>,
}

/// One of an examination's five layouts. While it is played, the other four are gone, with all that is below them.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c19f2d5-f4ca-4ac8-b136-022c5e2a7054")]
#[visit(optional)]
pub struct ExaminationLayout {
    /// Its own goal, in place of the Trial's Input. It is optional.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// The same for the Trial's Unless. It is optional.
    #[reflect(tag = "optional")]
    pub unless: Field<Handle<Node>>,
}

impl ScriptTrait for ExaminationLayout {}

impl Examination {
    pub(super) fn take_aim(&self, world: &mut World) -> GameResult {
        let sight = world.things().centre(world.require("Aim", *self.aim)?) - world.things().centre(world.player().eye);
        world.level.players.local.turn_toward(sight, 1.0);
        Ok(())
    }
}

impl ScriptTrait for Examination {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| match world.examination() {
            Some(_) => self.take_aim(world),
            None => Err(GameError::str("an Examination needs a Trial script on the same node")),
        })
    }
}
