//! Wheels and conveyors, and what all movers share. Each keeps only its progress and its pace, and its pose follows from those.

use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::world::{motion::movers, World};
use spellcraft::tower::snapshot::Counter;

/// Brings a node's pace nearer to the `wanted` one, and moves its progress on. `keep` wraps or clamps that.
///
/// Returns the pace, and the progress before this tick.
pub(super) fn advance(
    world: &mut World,
    node: Handle<Node>,
    wanted: f32,
    ease_seconds: f32,
    keep: impl Fn(f32) -> f32,
) -> (f32, f32) {
    let dt = world.dt();
    let (pace, step) = (world.counter(node, Counter::Pace), dt / ease_seconds.max(0.01));
    *pace = pace.clamp(-1.0, 1.0);
    *pace += (wanted - *pace).clamp(-step, step);
    let (pace, progress) = (*pace, world.counter(node, Counter::Progress));
    let before = keep(*progress);
    *progress = keep(before + pace * dt);
    (pace, before)
}

/// Runs a mover's hook, with the pose that its designer gave it. A pause leaves it alone, but a snapshot that is put back does not.
pub(super) fn work(
    ctx: &mut ScriptContext,
    home: Option<Pose>,
    hook: impl FnOnce(&mut World, Handle<Node>, Pose) -> GameResult,
) -> GameResult {
    World::run(ctx, |world, node| match home {
        Some(home) if world.dt() > 0.0 || !world.is_running() => hook(world, node, home),
        _ => Ok(()),
    })
}

/// Turns its body about its own Y axis, with all that is on it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e95a27c3-1b84-4d70-9f36-5c0d8e7b24a1")]
#[visit(optional)]
pub struct Wheel {
    /// It turns only while this signal is on. It is optional.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// In degrees a second. Below 0 it turns the other way.
    #[reflect(min_value = -360.0, max_value = 360.0)]
    #[default(30.0.into())]
    pub speed: Field<f32>,
    /// How long it takes to start and to stop.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(1.0.into())]
    pub ease_seconds: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    home: Transient<Option<Pose>>,
}

impl ScriptTrait for Wheel {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| movers::enrol(world, node, true).map(|()| *self.home = Some(world.pose(node))))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        work(ctx, *self.home, |world, node, home| {
            let (wanted, speed) = (f32::from(world.is_on_or_empty(*self.input)), self.speed.clamp(-360.0, 360.0));
            let period = 360.0 / speed.abs().max(1e-3);
            let (pace, seconds) = advance(world, node, wanted, *self.ease_seconds, |own| own.rem_euclid(period));
            let turn = Rotation::from_axis_angle(&Vec3::y_axis(), (speed * seconds).to_radians());
            let spin = home.rotation * Vec3::y() * speed.to_radians() * pace;
            movers::drive(world, node, home * turn, Vec3::zeros(), spin)
        })
    }
}

/// Carries what is on its body along that body's Z axis, while the body stays where it is.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "38f6c0d2-7e41-4b95-8a5c-d92b1f64e708")]
#[visit(optional)]
pub struct Conveyor {
    /// It runs only while this signal is on. It is optional.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// In m/s. Below 0 it runs the other way.
    #[reflect(min_value = -10.0, max_value = 10.0)]
    #[default(1.2.into())]
    pub speed: Field<f32>,
    /// How long it takes to start and to stop.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(0.5.into())]
    pub ease_seconds: Field<f32>,
    /// The node that slides along Z to show the motion. It is optional.
    #[reflect(tag = "optional")]
    pub slats: Field<Handle<Node>>,
    /// How far that slides before it jumps back, in its model's metres.
    #[reflect(min_value = 0.01, max_value = 10.0)]
    #[default(0.25.into())]
    pub slat_spacing: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    home: Transient<Option<Pose>>,
}

impl ScriptTrait for Conveyor {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| movers::enrol(world, node, false).map(|()| *self.home = Some(world.pose(node))))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        work(ctx, *self.home, |world, node, home| {
            let (wanted, speed) = (f32::from(world.is_on_or_empty(*self.input)), self.speed.clamp(-10.0, 10.0));
            let graph = &world.scene.graph;
            let stretch = graph.try_get_node(*self.slats).map_or(1.0, |slats| graph.global_scale(slats.parent()).z);
            let slide = speed / stretch.abs().max(1e-3);
            let period = self.slat_spacing.max(0.01) / slide.abs().max(1e-3);
            let (pace, seconds) = advance(world, node, wanted, *self.ease_seconds, |own| own.rem_euclid(period));
            if let Some(slats) = world.scene.graph.try_get_node_mut(*self.slats).ok().filter(|_| pace != 0.0) {
                let along = (slide * seconds).rem_euclid(self.slat_spacing.max(0.01));
                slats.local_transform_mut().set_position(Vec3::z() * along);
            }
            movers::drive(world, node, home, home.rotation * Vec3::z() * speed * pace, Vec3::zeros())
        })
    }
}
