use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    laws::{harm, leashes},
    motion, Action, PlayerId, Rig, Stride, Touch, World,
};
use fyrox::scene::sound::SoundBufferResource;

/// The radius of the ball that feels for the ground, in metres. Narrower than the body, so that
/// it never brushes a wall.
const FOOT_RADIUS: f32 = 0.18;
/// How quickly the feet settle on the ground's height, per second.
const SETTLE_RATE: f32 = 18.0;
/// A jump pressed this long before landing still happens, in seconds.
const JUMP_MEMORY: f32 = 0.12;

/// Walks, runs, jumps and climbs stairs. The body's capsule floats a step above the feet, which
/// feel for the ground: the engine has no character controller.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "edbf4719-f5f3-4a53-9545-e75cfb783acc")]
#[visit(optional)]
pub struct Wizard {
    /// In m/s.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    #[default(3.2.into())]
    pub walk_speed: Field<f32>,
    /// In m/s.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    #[default(5.5.into())]
    pub run_speed: Field<f32>,
    /// How briskly the wizard starts and stops on the ground, in m/s each second.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    #[default(35.0.into())]
    pub ground_grip: Field<f32>,
    /// How much the wizard can steer in the air, in m/s each second.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    #[default(7.0.into())]
    pub air_grip: Field<f32>,
    /// The upward speed of a jump, in m/s.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(4.3.into())]
    pub jump_speed: Field<f32>,
    /// The highest step that needs no jump, in metres. The capsule should start at this height.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    #[default(0.3.into())]
    pub step_height: Field<f32>,
    /// Metres from one footfall to the next.
    #[reflect(min_value = 0.2, max_value = 5.0)]
    #[default(1.5.into())]
    pub pace_length: Field<f32>,
    /// The footfalls, heard in turn.
    pub step_sounds: Field<Vec<Option<SoundBufferResource>>>,
    /// Heard on a jump.
    pub jump_sound: SoundField,
}

impl Wizard {
    fn walk(&self, stride: &mut Stride, world: &mut World, body: Handle<Node>) -> GameResult {
        let dt = world.dt();
        let thing = world.thing_mut(body).ok_or_else(|| GameError::str("the wizard needs a Health script too"))?;
        let (size, influence, is_skidding) = (thing.size, thing.statuses.influence(), thing.skid_seconds > 0.0);
        let is_weightless = influence.lift.is_some() || influence.gravity < 0.0;
        if std::mem::take(&mut thing.was_thrown) {
            stride.is_grounded = false;
        }
        if dt <= 0.0 {
            return Ok(());
        }
        if !stride.is_grounded {
            // Or one who has left a sinking raft would seem to rise for ever.
            stride.carrier.y = stride.carrier.y.max(0.0);
        }
        let mut velocity = world.things().velocity(body) - stride.carrier;
        let is_leaving = (is_weightless && velocity.y > -0.5) || (!stride.is_grounded && velocity.y > 0.0);
        let ground = self.ground_gap(stride, world, body, size, -velocity.y * dt).filter(|_| !is_leaving);
        if let Some(ground) = ground {
            let carrier = carrier_velocity(world, ground);
            // One who lands must catch up with it. One who stands on it is swept along.
            velocity += (stride.carrier - carrier) * f32::from(!stride.is_grounded);
            stride.carrier = carrier;
        }
        if ground.is_some() && !stride.is_grounded {
            harm::knock(world, body, -velocity.y, "long-fall");
        }
        let bounces = ground.is_some() && !stride.is_grounded && velocity.y * influence.bounce < -1.5;
        let ground = ground.filter(|_| !bounces);
        if bounces {
            velocity.y *= -influence.bounce;
        }
        stride.is_grounded = ground.is_some();

        let player = &world.level.players[world.owner_of(body)];
        let input = &player.input;
        stride.jump_wish -= dt;
        if player.is_free() && input.pressed() == Some(Action::Jump) {
            stride.jump_wish = JUMP_MEMORY;
        }
        stride.is_steering ^= player.is_free() && input.pressed() == Some(Action::Open);
        let helm = ground.and_then(|ground| world.things().rigged(ground.thing?, Rig::Helm));
        stride.is_steering &= helm.is_some() && helm == stride.helm && player.death.is_none();
        stride.helm = helm;
        let wish = Vec3::new(-input.walk().x, 0.0, input.walk().y).try_normalize(0.05);
        let wish = wish.filter(|_| player.is_free() && !stride.is_steering).map(|wish| player.heading() * wish);
        // A giant covers more ground, but not in proportion, or the room would be one stride wide.
        let speed = if input.held(Action::Run) { *self.run_speed } else { *self.walk_speed }
            * size.sqrt()
            * influence.pace
            * input.walk().norm();

        let level = Vec3::new(velocity.x, 0.0, velocity.z);
        if let Some(Touch { distance: gap, .. }) = ground {
            let grip = if is_skidding { *self.air_grip } else { *self.ground_grip * influence.pace.max(1.0) }
                * influence.grip.powi(2).max(0.04);
            velocity += (wish.unwrap_or_default() * speed - level).cap_magnitude(grip * dt);
            self.tread(stride, world, body, level.norm() * dt / size * f32::from(wish.is_some()));
            // The second term offsets the fall that the coming physics step will add.
            velocity.y = -gap * SETTLE_RATE - world.scene.graph.physics.gravity.y * influence.gravity * dt * 0.6;
            if stride.jump_wish > 0.0 {
                velocity.y = *self.jump_speed * size.sqrt();
                (stride.is_grounded, stride.jump_wish) = (false, 0.0);
                world.sounds().play_here(&self.jump_sound);
            }
        } else if stride.jump_wish > 0.0 && influence.tether.is_some() {
            stride.jump_wish = 0.0;
            leashes::untie(world, body);
        } else if let Some(wish) = wish {
            // Steering in the air never brakes a throw.
            velocity += (wish * speed.max(level.dot(&wish)) - level).cap_magnitude(*self.air_grip * dt);
        }
        motion::set_velocity(world, body, velocity + stride.carrier)
    }

    fn tread(&self, stride: &mut Stride, world: &mut World, body: Handle<Node>, metres: f32) {
        let footfalls = |distance: f32| (distance / self.pace_length.max(0.1)) as usize;
        let (before, now) = (footfalls(stride.distance), footfalls(stride.distance + metres));
        stride.distance += metres;
        if let Some(sound) = self.step_sounds.get(now % self.step_sounds.len().max(1)).filter(|_| now > before) {
            let foot = world.things().foot(body);
            world.sounds().play(sound, foot, 1.0);
        }
    }

    /// The ground, if it is near enough to stand on. Its distance is from the feet, and less than 0 on a step up.
    fn ground_gap(&self, stride: &Stride, world: &World, body: Handle<Node>, size: f32, fall: f32) -> Option<Touch> {
        let (radius, step) = (FOOT_RADIUS * size, *self.step_height * size);
        let reach = if stride.is_grounded { step } else { fall.max(0.0) };
        let from = world.pose(body).translation.vector + Vec3::y() * (step + radius);
        let bears_weight = |thing: Option<Handle<Node>>| {
            thing.is_none_or(|thing| {
                let is_big = world.thing(thing).is_some_and(|thing| {
                    thing.half_extents().min() > radius * 0.8 || (!thing.rigging.is_empty() && thing.radius() > radius)
                });
                is_big && thing != body && Some(thing) != world.level.players[world.owner_of(body)].carried
            })
        };
        let touch = world.physics().sweep(radius, from, -Vec3::y(), step + reach, bears_weight)?;
        Some(Touch { distance: touch.distance - step, ..touch })
    }
}

/// Only a mover or a machine carries the wizard. A crate that they kick along does not.
fn carrier_velocity(world: &World, ground: Touch) -> Vec3 {
    let things = world.things();
    let is_machine = |node: Handle<Node>| {
        [Rig::Glue, Rig::Thrust, Rig::Hinge, Rig::Spring].iter().any(|&rig| things.rigged(node, rig).is_some())
    };
    match world.level.movers.contains_key(&ground.body) || ground.thing.is_some_and(is_machine) {
        true => things.velocity_at(ground.body, ground.point),
        false => Vec3::zeros(),
    }
}

impl ScriptTrait for Wizard {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, body| {
            let players = &world.level.players;
            let id = players.with_body(body).or(players.local.body.is_none().then_some(PlayerId::LOCAL));
            let id = id.ok_or_else(|| GameError::str("the level already has a wizard"))?;
            // The body never turns. The way a designer faced it passes to the eyes.
            let start = world.pose(body);
            world.level.players[id].body = body;
            world.level.players[id].turn_toward(start.rotation * Vec3::z(), 1.0);
            nodes::place(&mut world.scene.graph, body, Pose::from(start.translation.vector))
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, body| {
            let id = world.owner_of(body);
            let mut stride = world.level.players[id].stride;
            let result = self.walk(&mut stride, world, body);
            world.level.players[id].stride = stride;
            result
        })
    }
}
