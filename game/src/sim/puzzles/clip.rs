use crate::prelude::*;
use crate::sim::world::World;
use fyrox::scene::{animation::AnimationPlayer, graph::Graph};
use spellcraft::tower::snapshot::Counter;
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "0d93f6a7-85e2-4b1c-a74f-c3b8d1e5926a")]
pub enum Playing {
    /// Again and again, while its input is on.
    #[default]
    Loop,
    /// From its start to its end, each time that its input turns on.
    Once,
    /// Toward its end while its input is on, and back while that is off.
    ThereAndBack,
}

/// Plays one of the animation clips of the model below it, in the world's time.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a84c61de-29f7-4053-b6a2-7d15e9c3f0b8")]
#[visit(optional)]
pub struct Clip {
    /// The clip's name. With none, it is the model's first.
    pub name: Field<String>,
    /// How it follows its input.
    pub playing: Field<Playing>,
    /// A sensor, a gate, a lever or a seal. With none, it counts as on.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// At 1 it plays as its maker timed it.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(1.0.into())]
    pub speed: Field<f32>,
    /// The node with the clips, and the clip's place among them. None if it has failed, which is said once.
    #[visit(skip)]
    #[reflect(hidden)]
    found: Option<(Handle<Node>, usize)>,
}

impl Clip {
    /// The node with the clips, and the clip's place among them.
    pub fn find(&self, graph: &Graph, node: Handle<Node>) -> Result<(Handle<Node>, usize), String> {
        let player = graph.traverse_iter(node).find_map(|(_, below)| below.cast::<AnimationPlayer>());
        let player = player.ok_or("it has a Clip script, but no model with clips below it")?;
        let (names, wanted) = (|| player.animations().iter().map(|clip| clip.name()), self.name.trim());
        let place = names().position(|name| wanted.is_empty() || name.eq_ignore_ascii_case(wanted));
        let problem = || format!("its model has no clip {wanted:?}, only {:?}", names().collect::<Vec<_>>());
        place.map(|place| (player.handle(), place)).ok_or_else(problem)
    }

    /// Returns the seconds into the clip.
    fn advance(&self, world: &mut World, node: Handle<Node>, length: f32) -> f32 {
        let (is_on, step) = (world.is_on_or_empty(*self.input), world.dt() * self.speed.max(0.0));
        let has_risen = step > 0.0
            && *self.playing == Playing::Once
            && std::mem::replace(world.counter(node, Counter::ClipWasOn), f32::from(is_on)) < f32::from(is_on);
        let seconds = world.counter(node, Counter::ClipSeconds);
        let next = match *self.playing {
            Playing::Loop => (*seconds + step * f32::from(is_on)).rem_euclid(length.max(1e-3)),
            Playing::Once if has_risen => step,
            Playing::Once => *seconds + step * f32::from(*seconds > 0.0),
            Playing::ThereAndBack => *seconds + if is_on { step } else { -step },
        };
        *seconds = next.max(0.0).min(length);
        *seconds
    }
}

impl ScriptTrait for Clip {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            self.found = Some(self.find(&world.scene.graph, node).map_err(GameError::str)?);
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let Some((player, place)) = self.found else { return Ok(()) };
            let clips = world.scene.graph.try_get_of_type::<AnimationPlayer>(player)?.animations();
            let length = clips.iter().nth(place).map_or(0.0, |clip| clip.length());
            let seconds = self.advance(world, node, length);
            let clips = world.scene.graph.try_get_mut_of_type::<AnimationPlayer>(player)?.animations_mut();
            // The engine poses the model, and has no say in the time.
            for (nth, clip) in clips.get_value_mut_silent().iter_mut().enumerate() {
                let start = clip.time_slice().start;
                clip.set_enabled(nth == place).set_loop(false).set_speed(0.0).set_time_position(start + seconds);
            }
            Ok(())
        })
    }
}
