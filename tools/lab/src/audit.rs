//! What must hold after every tick, whatever is cast.

use crate::Outcome;
use fyrox::scene::{rigidbody::RigidBody, sound::Sound};
use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::sim::{
    spells::SpellManager,
    world::{World, MOST_JOINTS, MOST_PROPS, SIZES, TOP_SPEED},
};
use std::collections::HashMap;

/// Physics gets this many ticks to push the wizard out of a wall, or to slow a body that it has sped up.
const GRACE_TICKS: u32 = 30;
/// In metres.
const DEEPEST_DENT: f32 = 0.02;
/// In metres from the origin. Nothing that falls gets this far.
const FARTHEST: f32 = 5000.0;

#[derive(Debug, PartialEq)]
struct Census {
    scenes: usize,
    nodes: u32,
    bodies: usize,
    sounds: usize,
    time_scale: f32,
}

impl Census {
    fn of(simulation: &mut Simulation) -> Outcome<Self> {
        simulation.settle()?;
        let (scenes, world) = (simulation.engine().scenes.iter().count(), simulation.world()?);
        let count = |is_one: fn(&Node) -> bool| world.scene.graph.linear_iter().filter(|node| is_one(node)).count();
        Ok(Self {
            scenes,
            nodes: world.scene.graph.node_count(),
            bodies: count(|node| node.cast::<RigidBody>().is_some()),
            sounds: count(|node| node.cast::<Sound>().is_some()),
            time_scale: world.clock().scale,
        })
    }
}

/// The last place that a thing got to without passing a wall.
struct Trail {
    point: Vec3,
    jumps: u32,
    ticks_cut_off: u32,
}

pub struct Audit {
    at_first: Census,
    /// The id of the level that that was taken in.
    level: String,
    /// An undo, a reload or a journey makes a new one, whose things have come by no path.
    scene: Option<Handle<Scene>>,
    ticks_in_a_wall: u32,
    /// A step has put a grown wizard somewhere, whether they fit or not. An undo may bring that back at any time.
    has_placed_a_giant: bool,
    /// The wizard is in a wall by that step's fault, and not the game's.
    is_wedged: bool,
    ticks_too_fast: u32,
    ticks_crowded: u32,
    trails: HashMap<Handle<Node>, Trail>,
}

impl Audit {
    pub fn begin(simulation: &mut Simulation) -> Outcome<Self> {
        Ok(Self {
            at_first: Census::of(simulation)?,
            level: simulation.world()?.level_id().into(),
            scene: None,
            ticks_in_a_wall: 0,
            has_placed_a_giant: false,
            is_wedged: false,
            ticks_too_fast: 0,
            ticks_crowded: 0,
            trails: HashMap::new(),
        })
    }

    pub fn after_tidy(&mut self, simulation: &mut Simulation) -> Outcome {
        self.trails.clear();
        let now = Census::of(simulation)?;
        // The wizard has gone through a mirror.
        if simulation.world()?.level_id() != self.level {
            return Ok(());
        }
        require(now == self.at_first, || format!("a tidy left {now:?}, not {:?}", self.at_first))
    }

    pub fn after_tick(&mut self, simulation: &mut Simulation) -> Outcome {
        let scene = simulation.engine().scenes.pair_iter().next().map(|(scene, _)| scene);
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.trails.clear();
        }
        let world = simulation.world()?;
        check_shapes(&world)?;
        self.check_things(&world)?;
        self.check_walls(&world)?;
        self.check_wizard(&world)
    }

    fn check_walls(&mut self, world: &World) -> Outcome {
        self.trails.retain(|&node, trail| {
            world.thing(node).is_some_and(|thing| thing.jumps() == trail.jumps && !thing.is_held)
        });
        for (node, thing) in world.things().iter().filter(|(_, thing)| thing.is_loose) {
            let here = Trail { point: world.things().centre(node), jumps: thing.jumps(), ticks_cut_off: 0 };
            let trail = self.trails.entry(node).or_insert(Trail { ..here });
            let step = (here.point - trail.point).norm();
            // A door may shut on a thing, and one may press a little way into a wall.
            match world.physics().wall_between(trail.point, here.point).filter(|wall| wall.distance > 0.0) {
                Some(wall) => trail.ticks_cut_off += u32::from(step - wall.distance > DEEPEST_DENT),
                None => *trail = here,
            }
            require(trail.ticks_cut_off < GRACE_TICKS, || {
                let (name, to) = (world.scene.graph[node].name(), world.things().centre(node));
                format!(
                    "{name} has passed through a wall, from {:.2?} to {:.2?}",
                    trail.point.as_slice(),
                    to.as_slice()
                )
            })?;
        }
        Ok(())
    }

    fn check_things(&mut self, world: &World) -> Outcome {
        // Mending can pass the limit, until the oldest copies crumble in the next tick.
        let props = world.things().loose_props();
        self.ticks_crowded = if props > MOST_PROPS { self.ticks_crowded + 1 } else { 0 };
        require(self.ticks_crowded < GRACE_TICKS, || format!("there are {props} loose props"))?;
        let joints = world.level().joint_count();
        require(joints <= MOST_JOINTS, || format!("there are {joints} joints"))?;
        let mut speeding = None;
        for (node, thing) in world.things().iter() {
            let (name, position, speed) =
                (world.scene.graph[node].name(), world.things().centre(node), world.things().velocity(node).norm());
            require(
                (speed + thing.health).is_finite() && position.norm() < FARTHEST && SIZES.contains(&thing.size),
                || {
                    format!(
                        "{name} is at {position:?} with speed {speed}, size {} and health {}",
                        thing.size, thing.health
                    )
                },
            )?;
            speeding = speeding.or((speed > TOP_SPEED * 1.05).then_some((name, speed)));
        }
        self.ticks_too_fast = speeding.map_or(0, |_| self.ticks_too_fast + 1);
        require(self.ticks_too_fast < GRACE_TICKS, || format!("a body stays above the top speed: {speeding:?}"))
    }

    /// Call when a step has put the wizard on a point.
    pub fn after_stand(&mut self, world: &World) {
        self.has_placed_a_giant |= is_grown(world);
    }

    fn check_wizard(&mut self, world: &World) -> Outcome {
        let player = world.player();
        let (centre, is_alive) = (world.things().centre(player.body), player.death.is_none());
        let core = world.thing(player.body).ok_or("the wizard is gone")?.half_extents().min() / 4.0;
        let is_in_a_wall = !world.physics().is_free(Pose::from(centre), Vec3::repeat(core), |thing| thing.is_none());
        self.is_wedged = is_in_a_wall && (self.is_wedged || (self.has_placed_a_giant && is_grown(world)));
        self.ticks_in_a_wall = if is_in_a_wall && is_alive && !self.is_wedged { self.ticks_in_a_wall + 1 } else { 0 };
        require(self.ticks_in_a_wall < GRACE_TICKS, || format!("the wizard is inside a wall at {centre:.2?}"))?;
        require(centre.y > world.level().abyss() - TOP_SPEED, || format!("the wizard is lost at {centre:.2?}"))
    }
}

fn is_grown(world: &World) -> bool {
    world.thing(world.player().body).is_some_and(|wizard| wizard.size > 1.0)
}

fn check_shapes(world: &World) -> Outcome {
    let runtime = SpellManager::of(world)?.runtime();
    require(runtime.peak_live_shapes() <= world.level().most_live_shapes(), || {
        format!("{} shapes were live", runtime.peak_live_shapes())
    })?;
    runtime.flights().iter().try_for_each(|flight| {
        let sum = (flight.position + flight.velocity + flight.extent + flight.heading()).norm();
        require(sum.is_finite(), || format!("a shape has a number that is not finite: {flight:?}"))
    })
}

fn require(holds: bool, problem: impl FnOnce() -> String) -> Outcome {
    holds.then_some(()).ok_or_else(|| problem().into())
}
