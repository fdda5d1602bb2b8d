use crate::nodes;
use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::world::World;
use spellcraft::tower::snapshot::Counter;

/// Slides and swings its node while its input is on.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "df0ce3e7-8c2e-4a96-8d48-557f1e87b537")]
#[visit(optional)]
pub struct Door {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// How far it slides along its own axes, in metres.
    pub slide: Field<Vec3>,
    /// How far it swings about its own Y axis, in degrees.
    #[reflect(min_value = -180.0, max_value = 180.0)]
    pub swing: Field<f32>,
    /// The point that it swings about, in metres from its origin.
    pub hinge: Field<Vec3>,
    /// How long it takes to open.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    #[default(2.0.into())]
    pub seconds: Field<f32>,
    /// Heard as it starts to move.
    pub sound: SoundField,
    /// Where it is when shut, and how open it shows, from 0 to 1.
    #[visit(skip)]
    #[reflect(hidden)]
    state: Transient<Option<(Pose, f32)>>,
}

impl ScriptTrait for Door {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let (wanted, step) = (f32::from(world.is_on("Input", *self.input)?), world.dt() / self.seconds.max(0.05));
            let (shut, shown) = self.state.get_or_insert((world.pose(node), 0.0));
            let before = world.counter(node, Counter::Openness).clamp(0.0, 1.0);
            let openness = wanted.clamp(before - step, before + step);
            if openness != before && before == 1.0 - wanted {
                world.sounds().play(&self.sound, shut.translation.vector, 1.0);
            }
            *world.counter(node, Counter::Openness) = openness;
            if std::mem::replace(shown, openness) == openness {
                return Ok(());
            }
            let share = openness * openness * (3.0 - 2.0 * openness);
            nodes::place(
                &mut world.scene.graph,
                node,
                *shut
                    * Pose::new(*self.slide * share + *self.hinge, Vec3::y() * self.swing.to_radians() * share)
                    * Pose::from(-*self.hinge),
            )
        })
    }
}

/// Enables another node, such as a light or a glowing mesh, while its input is on.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c782fe72-c904-4f07-a939-cd35f83e8503")]
#[visit(optional)]
pub struct Lamp {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// The node to enable.
    pub bulb: Field<Handle<Node>>,
}

impl ScriptTrait for Lamp {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            let (is_on, bulb) = (world.is_on("Input", *self.input)?, world.require("Bulb", *self.bulb)?);
            if world.scene.graph[bulb].is_enabled() != is_on {
                world.scene.graph[bulb].set_enabled(is_on);
            }
            Ok(())
        })
    }
}

/// Makes a prefab appear at its node each time its input turns on.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "89974924-0e3a-4dc9-b2a4-06eaa96823b3")]
#[visit(optional)]
pub struct Spawner {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// What appears.
    pub prefab: Field<Option<ModelResource>>,
    /// It does so at most this many times.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[default(1.into())]
    pub most: Field<u32>,
    /// How many have appeared in this scene. In a restored one, that starts behind the count.
    #[visit(skip)]
    #[reflect(hidden)]
    made: Transient<u32>,
}

impl ScriptTrait for Spawner {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let resources = ctx.resource_manager;
        World::run(ctx, |world, node| {
            if world.dt() > 0.0 {
                let is_on = f32::from(world.is_on("Input", *self.input)?);
                let has_risen = std::mem::replace(world.counter(node, Counter::SpawnerWasOn), is_on) < is_on;
                *world.counter(node, Counter::Spawned) += f32::from(has_risen && *self.made < *self.most);
            }
            while *self.made < (*world.counter(node, Counter::Spawned) as u32).min(*self.most) {
                *self.made += 1;
                let prefab = self.prefab.as_ref().ok_or_else(|| GameError::str("the field \"Prefab\" is empty"))?;
                let at = world.pose(node);
                let root = nodes::spawn(prefab, world.scene, at)?;
                world.level.node_ids.adopt(&world.scene.graph, node, *self.made, root);
                crate::sim::world::route_sounds(&mut world.scene.graph, resources);
            }
            Ok(())
        })
    }
}
