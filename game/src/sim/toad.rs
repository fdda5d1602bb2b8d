//! The tower's other tenants.

use crate::nodes;
use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{laws::lures, motion, Phase, State, Touch, World};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use spellcraft::{spell::Element, tower::snapshot::Counter};
use std::f32::consts::TAU;

/// How far below its feet it feels for the ground, and the deepest drop that it hops down, in metres.
const FOOTING: f32 = 0.06;
const DEEPEST_DROP: f32 = 0.6;
/// It looks about it once in this many ticks.
const GLANCE_TICKS: u64 = 6;
/// How many times its usual length it hops from a fire, or to a lure.
const KEENEST: f32 = 1.8;
/// The ways that it considers for a hop, in radians from the one that it would like.
const DETOURS: [f32; 5] = [0.0, 0.8, -0.8, 1.6, -1.6];

/// Hops about while the wizard is near, flees fire, follows a lure, and sits tight on anything that moves. It needs a Health script beside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f48d06a2-93be-4c15-a7e0-6b2c5d91e834")]
#[visit(optional)]
pub(crate) struct Toad {
    /// How fast it leaves the ground, along and up, in m/s.
    #[default(Vec2::new(1.3, 2.2).into())]
    pub hop: Field<Vec2>,
    /// Its usual rest between two hops, in seconds.
    #[reflect(min_value = 0.5, max_value = 600.0)]
    #[default(4.0.into())]
    pub rest_seconds: Field<f32>,
    /// It hops for pleasure only with the wizard this many metres off or less. At 0 it never does.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(7.0.into())]
    pub company: Field<f32>,
    /// It turns for home from this many metres.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(1.5.into())]
    pub range: Field<f32>,
    /// It flees a fire within this many metres, and a candle or a hearth within a third of that.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(2.4.into())]
    pub fear: Field<f32>,
    /// Its rest between two hops toward a lure, in seconds.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(0.5.into())]
    pub eager_seconds: Field<f32>,
    /// After this many seconds far from both its home and the wizard, it turns up at home. At 0 it never does.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    #[default(60.0.into())]
    pub lost_seconds: Field<f32>,
    /// A node that swells as it breathes. It is optional.
    #[reflect(tag = "optional")]
    pub throat: Field<Handle<Node>>,
    /// A node that stretches and tips in a hop. It is optional.
    #[reflect(tag = "optional")]
    pub figure: Field<Handle<Node>>,
    /// Heard now and then.
    pub croak: SoundField,
    /// Heard as it hops.
    pub hop_sound: SoundField,
}

impl Toad {
    fn nearest_fire(&self, world: &World, toad: Handle<Node>) -> Option<Vec3> {
        let (things, centre) = (world.things(), world.things().centre(toad));
        let is_feared = |&other: &Handle<Node>| {
            let gap = (things.nearest_point(other, centre) - centre).norm();
            (things.is_in_state(other, State::Burning) && gap < *self.fear)
                || (things.is_lit(other) == Some(true) && gap < *self.fear / 3.0)
        };
        let alight =
            world.level.things.iter().filter(|(_, thing)| !thing.statuses.is_empty() || thing.spec.flame.is_some());
        let splashes =
            world.level.magic.splashes.iter().filter(|splash| splash.2 == Element::Fire).map(|splash| splash.1);
        let fires = alight.map(|(&node, _)| node).filter(is_feared).map(|other| things.centre(other));
        let fires = fires.chain(splashes.filter(|point| (point - centre).norm() < *self.fear));
        fires.min_by(|one, other| (one - centre).norm().total_cmp(&(other - centre).norm()))
    }

    fn ground_under(world: &World, toad: Handle<Node>, point: Vec3, drop: f32) -> Option<Touch> {
        let height = world.things().centre(toad).y - world.things().foot(toad).y;
        world.physics().ray(point, -Vec3::y(), height + drop, |thing| thing != Some(toad))
    }

    /// Whether its legs are its own, and what it sits on is going nowhere.
    fn can_hop(world: &World, toad: Handle<Node>) -> bool {
        let (things, influence) = (world.things(), world.things().influence_on(toad));
        let is_firm = |ground: Touch| {
            ground.thing.and_then(|under| things.get(under)).is_none_or(|under| under.rigging.is_empty())
        };
        things.get(toad).is_some_and(|own| own.rigging.is_empty() && own.health > 0.0)
            && !world.level.players.is_carried(toad)
            && influence.lift.is_none()
            && !things.is_in_state(toad, State::Frozen)
            && things.velocity(toad).norm() < 0.2
            && Self::ground_under(world, toad, things.centre(toad), FOOTING).is_some_and(is_firm)
    }

    /// Hops toward a lure, and not past it. Once there, it nudges the thing that bears it.
    fn follow(&self, world: &mut World, toad: Handle<Node>, goal: lures::Goal) -> GameResult {
        let (things, heel) = (world.things(), *world.level.tuning.mechanics.lure_heel);
        let (way, gap) =
            (goal.point - things.centre(toad), (goal.point - things.nearest_point(toad, goal.point)).xz().norm());
        if gap > heel {
            let usual_length = self.hop.x * 2.0 * self.hop.y / world.scene.graph.physics.gravity.norm().max(1.0);
            let vigour = ((gap - heel / 2.0) / usual_length.max(0.01)).min(KEENEST);
            return self.leap(world, toad, libm::atan2f(way.x, way.z), vigour);
        }
        *world.counter(toad, Counter::SecondsRested) = 0.0;
        lures::nudge(world, toad, goal)?;
        goal.bearer.map_or(Ok(()), |_| motion::set_velocity(world, toad, Vec3::y() * self.hop.y / 2.0))
    }

    fn leap(&self, world: &mut World, toad: Handle<Node>, bearing: f32, vigour: f32) -> GameResult {
        let (centre, size) = (world.things().centre(toad), world.thing(toad).map_or(1.0, |own| own.size));
        let hop = *self.hop * (size * vigour).sqrt();
        let length = hop.x * 2.0 * hop.y / world.scene.graph.physics.gravity.norm().max(1.0) + 0.2 * size;
        let is_safe = |&way: &Vec3| {
            world.physics().ray(centre, way, length, |thing| thing != Some(toad)).is_none()
                && Self::ground_under(world, toad, centre + way * length, DEEPEST_DROP * size).is_some()
        };
        let ways = DETOURS.map(|detour| Vec3::new(libm::sinf(bearing + detour), 0.0, libm::cosf(bearing + detour)));
        let way = ways.into_iter().find(is_safe);
        *world.counter(toad, Counter::SecondsRested) = 0.0;
        let Some(way) = way else { return Ok(()) };
        let turned = Pose::from_parts(world.pose(toad).translation, facing(way));
        nodes::place(&mut world.scene.graph, toad, turned)?;
        world.sounds().play(&self.hop_sound, centre, 1.0);
        motion::set_velocity(world, toad, way * hop.x + Vec3::y() * hop.y)
    }

    /// It rises nose first and stretched out, and lands on its hands.
    fn pose(&self, world: &mut World, toad: Handle<Node>) {
        let is_frozen = world.things().is_in_state(toad, State::Frozen);
        let rise = (world.things().velocity(toad).y / self.hop.y.max(0.1)).clamp(-1.0, 1.0);
        let rise = if rise.abs() < 0.02 || is_frozen { 0.0 } else { rise };
        let Ok(figure) = world.scene.graph.try_get_node_mut(*self.figure) else { return };
        let (length, tilt) = (1.0 + 0.3 * rise.abs(), Rotation::from_axis_angle(&Vec3::x_axis(), -0.6 * rise));
        if **figure.local_transform().rotation() != tilt {
            let girth = length.sqrt().recip();
            figure.local_transform_mut().set_rotation(tilt).set_scale(Vec3::new(girth, girth, length));
        }
    }

    fn live(&self, world: &mut World, toad: Handle<Node>) -> GameResult {
        let Some((home, is_copy)) = world.thing(toad).map(|own| (own.home, own.copied_at.is_some())) else {
            return Ok(());
        };
        let (centre, dt) = (world.things().centre(toad), world.dt());
        // A floor between them counts as far.
        let distance = (world.things().centre(world.level.players.local.body) - centre)
            .component_mul(&Vec3::new(1.0, 2.0, 1.0))
            .norm();
        let homeward = home.translation.vector - centre;
        let is_lost =
            *self.lost_seconds > 0.0 && !is_copy && homeward.norm().min(distance) > self.company.max(*self.range) * 1.5;
        // While a snapshot is put back, it is not yet where it will be.
        if world.level.phase != Phase::Running {
            return Ok(());
        }
        let rest = *world.counter(toad, Counter::SecondsRested) + dt;
        *world.counter(toad, Counter::SecondsRested) = rest;
        let seconds_lost = world.counter(toad, Counter::SecondsLost);
        *seconds_lost = if is_lost { *seconds_lost + dt } else { 0.0 };
        if *seconds_lost > *self.lost_seconds {
            motion::unrig(world, toad)?;
            motion::set_velocity(world, toad, Vec3::zeros())?;
            return motion::teleport(world, toad, home);
        }
        if let Some(throat) =
            world.scene.graph.try_get_node_mut(*self.throat).ok().filter(|_| distance < self.company.max(6.0) * 2.0)
        {
            throat.local_transform_mut().set_scale(Vec3::repeat(1.0 + 0.22 * libm::sinf(rest * 2.2).powi(8)));
        }
        self.pose(world, toad);
        let has_splash = world.level.magic.splashes.iter().any(|splash| splash.2 == Element::Fire);
        if dt <= 0.0 || !(has_splash || world.is_turn_of(toad, GLANCE_TICKS)) {
            return Ok(());
        }
        // Its own dice, so that a toad changes no spell's luck.
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(
            world.session.clock.world_ticks() ^ u64::from(home.translation.x.to_bits()),
        );
        let is_restless =
            distance < *self.company && rest > *self.rest_seconds / 2.0 && dice.gen::<f32>() < 0.2 / *self.rest_seconds;
        let fire = self.nearest_fire(world, toad);
        let lured = lures::goal(world, toad).filter(|_| fire.is_none());
        let would_hop = fire.is_some() || if lured.is_some() { rest >= *self.eager_seconds } else { is_restless };
        if !would_hop || !Self::can_hop(world, toad) {
            return Ok(());
        }
        if let Some(goal) = lured {
            return self.follow(world, toad, goal);
        }
        match fire.map(|fire| centre - fire) {
            Some(away) => self.leap(world, toad, libm::atan2f(away.x, away.z), KEENEST),
            None if dice.gen::<f32>() < 0.25 => {
                *world.counter(toad, Counter::SecondsRested) = 0.0;
                world.sounds().play(&self.croak, centre, 1.0);
                Ok(())
            }
            None if homeward.xz().norm() > *self.range => {
                self.leap(world, toad, libm::atan2f(homeward.x, homeward.z), 1.0)
            }
            None => self.leap(world, toad, dice.gen::<f32>() * TAU, 1.0),
        }
    }
}

impl ScriptTrait for Toad {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, toad| self.live(world, toad))
    }
}
