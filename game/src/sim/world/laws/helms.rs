//! How a wizard at a helm steers a machine. It goes the way that they would walk.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion::{self, joints},
    things::{Joint, JointKind, Rig},
};

/// How quickly a machine turns to its course, and a flying one rights itself, per second.
const TURN_RATE: f32 = 3.0;
/// An axle that rises more than this is no wheel's (0 is level, 1 upright).
const STEEPEST_AXLE: f32 = 0.5;

pub(super) fn axle_of(world: &World, hinge: &Joint) -> Vec3 {
    joints::frame_of(world, hinge, 0).rotation * Vec3::x()
}

/// How fast spells would turn a hinged thing, in radians a second.
pub(super) fn drive_of(world: &World, node: Handle<Node>) -> f32 {
    world
        .things()
        .cluster(node)
        .filter_map(|member| world.thing(member))
        .map(|thing| thing.felt.spin)
        .fold(0.0, f32::max)
}

/// What the helm of a machine asks of it.
pub(super) struct Course {
    helm: Handle<Node>,
    /// The way that the keys would walk, the way that the wizard faces, and how far forward the keys are.
    walk: Vec3,
    heading: Vec3,
    throttle: f32,
    /// The share of its thrust, in each direction.
    pub flight: Vec3,
}

impl Course {
    /// None for a machine with no helm. With nobody at it, wheels are held and what flies comes gently down.
    pub fn of(world: &World, node: Handle<Node>) -> Option<Self> {
        let helm = world.things().rigged(node, Rig::Helm)?;
        let steers =
            |player: &&crate::sim::world::player::Player| player.stride.is_steering && player.stride.helm == Some(helm);
        let Some(player) = world.players().iter().find(steers) else {
            let flight = -Vec3::y() * *world.level.tuning.mechanics.helm_sinking;
            return Some(Self { helm, walk: Vec3::zeros(), heading: Vec3::zeros(), throttle: 0.0, flight });
        };
        let keys = Vec3::new(-player.input.walk().x, 0.0, player.input.walk().y) * f32::from(player.is_free());
        let (walk, heading) = (player.heading() * keys, player.heading() * Vec3::z());
        Some(Self { helm, walk, heading, throttle: keys.z, flight: player.view() * keys })
    }

    /// In radians a second about the vertical, for a machine that points one way and should point another.
    fn yaw_rate(world: &World, now: Vec3, wanted: Vec3) -> f32 {
        let most = world.level.tuning.mechanics.helm_turning.max(0.0);
        (now.cross(&wanted).y * TURN_RATE).clamp(-most, most)
    }

    /// The way that a wheel rolls when it turns about its axle, and the same or its reverse, whichever is nearer to the course.
    fn rolling(&self, world: &World, axle: Vec3) -> Option<(Vec3, Vec3)> {
        let is_wheel = axle.y.abs() < STEEPEST_AXLE && !world.things().is_moored(self.helm);
        let way = axle.cross(&Vec3::y()).try_normalize(1e-3).filter(|_| is_wheel)?;
        // A key to the side turns the end that the wizard faces.
        Some((way, way * way.dot(&(self.walk + self.heading * 0.3)).signum()))
    }

    /// A wheel takes its share of the course. Any other hinge turns with the forward and back keys.
    pub fn hinge_speed(&self, world: &World, node: Handle<Node>, axle: Vec3, spin: f32) -> f32 {
        let Some((way, ahead)) = self.rolling(world, axle) else { return spin * self.throttle };
        let things = world.things();
        let (radius, offset) =
            (things.get(node).map_or(1.0, |wheel| wheel.radius()), things.centre(node) - middle_of(world, node));
        let turning = (Vec3::y() * Self::yaw_rate(world, ahead, self.walk)).cross(&offset).dot(&way);
        spin * way.dot(&self.walk) + turning / radius.max(0.01)
    }

    /// A flying machine stays level, and while it is steered it turns a side to face the wizard's way.
    pub fn spin_in_flight(&self, world: &World) -> Vec3 {
        let axes = world.pose(self.helm).rotation;
        let nearest_to = |way: Vec3| {
            let own = axes.inverse() * way;
            axes * Vec3::ith(own.iamax(), own[own.iamax()].signum())
        };
        let yaw = Self::yaw_rate(world, nearest_to(self.heading), self.heading) * self.walk.norm();
        nearest_to(Vec3::y()).cross(&Vec3::y()) * TURN_RATE + Vec3::y() * yaw
    }
}

fn middle_of(world: &World, node: Handle<Node>) -> Vec3 {
    let things = world.things();
    let moments = things.assembly(node).map(|member| things.centre(member) * things.mass_of([member]));
    moments.sum::<Vec3>() / things.assembly_mass(node).max(1e-6)
}

/// Keeps the machine's thrusts and drives from running out, and helps its wheels to turn it, since they do not swivel.
pub(super) fn tend(world: &mut World, helm: Handle<Node>) -> GameResult {
    let dt = world.dt();
    for member in world.things().assembly(helm).collect::<Vec<_>>() {
        let is_hinged = world.things().rigged_in_cluster(member, Rig::Hinge).is_some();
        let Some(thing) = world.thing_mut(member) else { continue };
        let thrust = thing.rigging.effect(Rig::Thrust);
        thing.statuses.prolong(dt, |status| Some(&status.id) == thrust || (is_hinged && status.influence.spin > 0.0));
    }
    let things = world.things();
    let is_driving = |course: &Course| course.walk != Vec3::zeros() && things.rigged(helm, Rig::Thrust).is_none();
    let Some(course) = Course::of(world, helm).filter(is_driving) else { return Ok(()) };
    let is_own_drive = |joint: &&Joint| {
        joint.kind == JointKind::Hinge
            && things.assembly(helm).any(|own| own == joint.ends[0])
            && drive_of(world, joint.ends[0]) > 0.0
    };
    let mut drives = world.level.joints.iter().filter(is_own_drive);
    let Some((_, ahead)) = drives.find_map(|hinge| course.rolling(world, axle_of(world, hinge))) else { return Ok(()) };
    let chassis = things.chassis(helm);
    let turn = Vec3::y() * (Course::yaw_rate(world, ahead, course.walk) - things.spin(chassis).y);
    let velocity = things.velocity(chassis) + turn.cross(&(things.centre(chassis) - middle_of(world, helm)));
    let spin = things.spin(chassis) + turn;
    motion::move_as_one(world, chassis, velocity, spin)
}
