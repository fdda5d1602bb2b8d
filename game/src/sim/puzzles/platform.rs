use super::movers::{advance, work};
use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::world::{motion::movers, Clock, World};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "b06d4e92-3a17-4c58-86f1-7e2c95a0d34b")]
pub enum Route {
    /// To its last stop and back, again and again.
    #[default]
    Shuttle,
    /// From its last stop straight back to its start, again and again.
    Round,
    /// To its last stop while its input is on, and back while that is off. With no input, it shuttles.
    Lift,
}

/// Moves its body along a path, with all that is on it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4a7f13b8-d650-4e29-b1c4-0f98e3a6572d")]
#[visit(optional)]
pub struct Platform {
    /// It runs only while this signal is on. It is optional.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// The nodes that it goes to in turn, wherever they are when the level starts.
    pub stops: Field<Vec<Handle<Node>>>,
    /// The order in which it goes to them.
    pub route: Field<Route>,
    /// In m/s.
    #[reflect(min_value = 0.05, max_value = 10.0)]
    #[default(1.5.into())]
    pub speed: Field<f32>,
    /// How long it waits at each stop.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(1.5.into())]
    pub rest_seconds: Field<f32>,
    /// How long it takes to start and to stop.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(0.6.into())]
    pub ease_seconds: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    home: Transient<Option<Pose>>,
    #[visit(skip)]
    #[reflect(hidden)]
    legs: Transient<Vec<PathLeg>>,
}

/// A rest, and then the way from one stop to the next.
struct PathLeg {
    from: Vec3,
    to: Vec3,
    rest: f32,
    /// The seconds that the way would take at full speed, and those that starting and stopping each take.
    cruise: f32,
    ease: f32,
}

impl PathLeg {
    fn seconds(&self) -> f32 {
        self.rest + self.cruise + self.ease
    }

    fn point_at(&self, seconds: f32) -> Vec3 {
        // How far something has got that starts at 0 and takes `ease` to reach full speed.
        let ramp = |time: f32| time.clamp(0.0, self.ease).powi(2) / (2.0 * self.ease) + (time - self.ease).max(0.0);
        let moving = (seconds - self.rest).min(self.cruise + self.ease);
        self.from.lerp(&self.to, (ramp(moving) - ramp(moving - self.cruise)) / self.cruise)
    }
}

impl Platform {
    fn is_lift(&self) -> bool {
        *self.route == Route::Lift && self.input.is_some()
    }

    fn lay_out(&self, world: &World, node: Handle<Node>) -> Result<Vec<PathLeg>, GameError> {
        let mut points = vec![world.pose(node).translation.vector];
        for &stop in self.stops.iter() {
            points.push(world.pose(world.require("Stops", stop)?).translation.vector);
        }
        match *self.route {
            Route::Round => points.push(points[0]),
            _ if self.is_lift() => {}
            _ => points.extend(points.clone().into_iter().rev().skip(1)),
        }
        let leg = |ends: &[Vec3]| {
            let cruise = ((ends[1] - ends[0]).norm() / self.speed.clamp(0.05, 10.0)).max(Clock::TICK_SECONDS);
            let rest = if self.is_lift() { 0.0 } else { self.rest_seconds.max(0.0) };
            PathLeg { from: ends[0], to: ends[1], rest, cruise, ease: self.ease_seconds.max(1e-3).min(cruise) }
        };
        let legs: Vec<_> = points.windows(2).map(leg).collect();
        (!self.stops.is_empty()).then_some(legs).ok_or_else(|| GameError::str("the field \"Stops\" is empty"))
    }

    fn point_at(&self, mut seconds: f32) -> Vec3 {
        for leg in self.legs.iter() {
            if seconds < leg.seconds() {
                return leg.point_at(seconds);
            }
            seconds -= leg.seconds();
        }
        self.legs.last().map(|leg| leg.to).unwrap_or_default()
    }
}

impl ScriptTrait for Platform {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            *self.legs = self.lay_out(world, node)?;
            movers::enrol(world, node, true).map(|()| *self.home = Some(world.pose(node)))
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        work(ctx, *self.home, |world, node, home| {
            let whole: f32 = self.legs.iter().map(PathLeg::seconds).sum();
            let keep = |own: f32| if self.is_lift() { own.max(0.0).min(whole) } else { own.rem_euclid(whole) };
            let wanted = if world.is_on_or_empty(*self.input) { 1.0 } else { -f32::from(self.is_lift()) };
            let (pace, seconds) = advance(world, node, wanted, *self.ease_seconds, keep);
            // While a snapshot is put back, it takes the velocity of its last tick, which its riders go by.
            let dt = if world.dt() > 0.0 { world.dt() } else { -Clock::TICK_SECONDS };
            let (here, there) = (self.point_at(seconds), self.point_at(keep(seconds + pace * dt)));
            movers::drive(world, node, Pose::from_parts(here.into(), home.rotation), (there - here) / dt, Vec3::zeros())
        })
    }
}
