use super::movers::advance;
use crate::prelude::*;
use crate::sim::world::{motion, World};
use std::f32::consts::TAU;

/// Where the wind starts, in metres along Z, so that the fan's own body does not block it.
const MOUTH: f32 = 0.3;

/// Blows loose things along its Z axis. Light things go farthest, and a wall gives shelter.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d1c84a60-6f93-42e7-a5b8-3e70f92c1b46")]
#[visit(optional)]
pub struct Fan {
    /// It blows only while this signal is on. It is optional.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// Of the wind, in metres.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    #[default(1.0.into())]
    pub radius: Field<f32>,
    /// The wind fades to nothing over this many metres.
    #[reflect(min_value = 0.5, max_value = 60.0)]
    #[default(8.0.into())]
    pub reach: Field<f32>,
    /// The wind's speed at the fan, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(12.0.into())]
    pub speed: Field<f32>,
    /// The share of the wind's speed that a light thing gains each second.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(2.5.into())]
    pub grip: Field<f32>,
    /// A thing that is heavier than this many kilograms gains less, in proportion.
    #[reflect(min_value = 0.1, max_value = 10000.0)]
    #[default(20.0.into())]
    pub light_mass: Field<f32>,
    /// How long it takes to start and to stop.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(1.0.into())]
    pub ease_seconds: Field<f32>,
    /// The node that turns about its Z axis. It is optional.
    #[reflect(tag = "optional")]
    pub blades: Field<Handle<Node>>,
    /// How often the blades turn in a second.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    #[default(2.0.into())]
    pub turns: Field<f32>,
}

impl Fan {
    /// The velocity that the wind adds to a thing in this tick.
    fn gust(&self, world: &World, at: Pose, pace: f32, node: Handle<Node>) -> Option<Vec3> {
        let (things, way) = (world.things(), at.rotation * Vec3::z());
        let along = (things.centre(node) - at.translation.vector).dot(&way);
        let on_axis = at.translation.vector + way * along;
        let point = things.nearest_point(node, on_axis);
        let aside = point - on_axis - way * (point - on_axis).dot(&way);
        let is_in_wind = along > 0.0 && along < *self.reach && aside.norm() <= *self.radius;
        if !is_in_wind
            || world.physics().wall_along(on_axis + aside - way * (along - MOUTH), way, along - MOUTH).is_some()
        {
            return None;
        }
        let lag = *self.speed * pace * (1.0 - along / *self.reach) - things.velocity(node).dot(&way);
        let share = (*self.grip * pace * world.dt()).min(1.0) * motion::lightness(world, node, *self.light_mass);
        Some(way * lag * share)
    }

    fn blow(&self, world: &mut World, at: Pose, pace: f32) -> GameResult {
        let near = world.level.things.iter().filter(|(&node, thing)| {
            let is_near =
                (thing.last_seen - at.translation.vector).norm() < *self.reach + *self.radius + thing.radius();
            is_near && thing.is_loose && !thing.is_held && !world.players().is_carried(node)
        });
        let gusts: Vec<_> = near.filter_map(|(&node, _)| Some((node, self.gust(world, at, pace, node)?))).collect();
        let weight = world.scene.graph.physics.gravity.norm() * world.dt();
        for (node, gust) in gusts {
            // Only a throw lifts the wizard's feet off the ground.
            if gust.y > weight { motion::throw(world, node, gust) } else { motion::drag(world, node, gust) }?;
        }
        Ok(())
    }
}

impl ScriptTrait for Fan {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let (wanted, period) = (f32::from(world.is_on_or_empty(*self.input)), 1.0 / self.turns.max(0.1));
            let (pace, seconds) = advance(world, node, wanted, *self.ease_seconds, |own| own.rem_euclid(period));
            if pace <= 0.0 || world.dt() <= 0.0 {
                return Ok(());
            }
            if let Ok(blades) = world.scene.graph.try_get_node_mut(*self.blades) {
                let turn = Rotation::from_axis_angle(&Vec3::z_axis(), seconds / period * TAU);
                blades.local_transform_mut().set_rotation(turn);
            }
            self.blow(world, world.pose(node), pace)
        })
    }
}
