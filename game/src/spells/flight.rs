//! The data of a spell in progress.

use super::trail::Trail;
use crate::{
    engine::{facing, prelude::*},
    world::{LookId, Source, Touch, World},
};
use spellcraft::{
    spell::{Levels, Modifiers},
    words::Mobility,
};

/// A child leaves its parent's target alone for this long, so that it can get clear of it.
const GRACE_SECONDS: f32 = 0.2;
/// How far from a surface the things that start on it are put, in metres.
pub const CLEARANCE: f32 = 0.03;

/// Where and how a stage starts.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub point: Vec3,
    /// Its Z axis is the way that the stage faces. A path takes its axes from this.
    pub frame: Rotation,
    /// How far off the thing under the crosshair is. Only a first stage is aimed.
    pub aim: Option<f32>,
    /// What the parent stage hit.
    pub parent_target: Option<Handle<Node>>,
}

impl Origin {
    pub fn of_child(point: Vec3, direction: Vec3, parent_target: Option<Handle<Node>>) -> Self {
        Self { point, frame: facing(direction), aim: None, parent_target }
    }

    pub fn direction(&self) -> Vec3 {
        self.frame * Vec3::z()
    }
}

/// What charging adds to a stage. The default adds nothing.
#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Boost {
    /// Multiplies damage and force.
    #[default(1.0)]
    pub strength: f32,
    #[default(1.0)]
    pub speed: f32,
    /// Added to each effect's power level.
    pub levels: usize,
}

/// A shape meeting a thing or a wall.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// None for a wall.
    pub target: Option<Handle<Node>>,
    pub point: Vec3,
    /// Out of the surface, or zero where there is none.
    pub normal: Vec3,
    /// The way the spell faces, if it has one.
    pub facing: Option<Vec3>,
}

impl Hit {
    pub fn of(touch: Touch, facing: Vec3) -> Self {
        Self { target: touch.thing, point: touch.point, normal: touch.normal, facing: Some(facing) }
    }

    /// A hit on a thing as a whole, from no side.
    pub fn on(target: Handle<Node>, world: &World) -> Self {
        Self { target: Some(target), point: world.centre(target), normal: Vec3::zeros(), facing: None }
    }

    /// The point, lifted just clear of the surface, so that what starts here is not inside it.
    pub fn clear_point(&self) -> Vec3 {
        self.point + self.normal * CLEARANCE
    }

    /// Where a child starts, facing the way that `heading` would bounce.
    pub fn origin(&self, heading: Vec3) -> Origin {
        Origin::of_child(self.clear_point(), reflected(self.facing.unwrap_or(heading), self.normal), self.target)
    }
}

/// A motion after meeting a surface. One that is already leaving it is not turned back.
pub fn reflected(motion: Vec3, normal: Vec3) -> Vec3 {
    motion - normal * 2.0 * motion.dot(&normal).min(0.0)
}

/// One live shape.
#[derive(Debug)]
pub struct Flight {
    pub source: Source,
    pub boost: Boost,
    pub origin: Origin,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The way it points, whether or not it moves.
    pub rotation: Rotation,
    /// The axes of its path: those of its origin, turned by each bounce.
    pub course: Rotation,
    /// Half its width, height and length.
    pub extent: Vec3,
    pub age: f32,
    /// It ends when its age reaches this.
    pub life: f32,
    /// The things that it has hit, each of which it hits only once.
    pub struck: Vec<Handle<Node>>,
    /// Whether it leaves the caster alone for now.
    pub spares_caster: bool,
    /// Whether it has hit a wall.
    pub has_met_wall: bool,
    /// Its speed at the start.
    pub(super) pace: f32,
    /// What it is homing on, and its age when it chose.
    pub(super) quarry: (Option<Handle<Node>>, f32),
    /// Its shape's place in the catalogue.
    pub(super) shape: usize,
    pub(super) looks: [LookId; 2],
    pub(super) trail: Option<Trail>,
}

impl Flight {
    pub(super) fn new(source: Source, boost: Boost, origin: Origin, shape: usize) -> Self {
        Self {
            source,
            boost,
            origin,
            position: origin.point,
            velocity: Vec3::zeros(),
            rotation: origin.frame,
            course: origin.frame,
            extent: Vec3::repeat(1.0),
            age: 0.0,
            life: 0.0,
            struck: Vec::new(),
            spares_caster: origin.aim.is_some(),
            has_met_wall: false,
            pace: 0.0,
            quarry: (None, f32::MIN),
            shape,
            looks: [LookId::NONE; 2],
            trail: None,
        }
    }

    pub fn levels(&self) -> Levels {
        self.source.stage.shape.as_ref().map(|shape| shape.levels()).unwrap_or_default()
    }

    pub fn modifiers(&self) -> &Modifiers {
        &self.source.stage.modifiers
    }

    pub fn caster(&self) -> Handle<Node> {
        self.source.cast.caster
    }

    /// Half sides, multiplied by the stage's `size`.
    pub fn sized(&self, extent: Vec3) -> Vec3 {
        extent.component_mul(&Vec3::from(self.modifiers().size))
    }

    /// Sets it going the way it points, at a speed that the stage's `speed` and charge multiply.
    pub fn set_off(&mut self, speed: f32) {
        self.pace = speed * self.modifiers().speed * self.boost.speed;
        self.velocity = self.heading() * self.pace;
    }

    pub fn heading(&self) -> Vec3 {
        self.rotation * Vec3::z()
    }

    pub fn pose(&self) -> Pose {
        Pose::from_parts(self.position.into(), self.rotation)
    }

    /// Whether a thing is one that it leaves alone for now.
    pub fn spares(&self, thing: Handle<Node>) -> bool {
        (self.spares_caster && thing == self.caster())
            || (self.age < GRACE_SECONDS && self.origin.parent_target == Some(thing))
    }

    /// Whether it has yet to leave the caster: with all its girth if it travels, and otherwise with its middle.
    pub(super) fn is_in_caster(&self, mobility: Mobility, world: &World) -> bool {
        let gap = (world.nearest_point(self.caster(), self.position) - self.position).norm();
        gap < if mobility == Mobility::Travels { self.extent.norm() * 1.2 + 0.3 } else { 1e-3 }
    }

    pub fn can_hit(&self, thing: Handle<Node>) -> bool {
        !self.spares(thing) && !self.struck.contains(&thing)
    }

    /// Whether it can hit a thing that is within its bounds: no wall is in the way, or it is a ghost.
    pub fn can_reach(&self, thing: Handle<Node>, from: Vec3, world: &World) -> bool {
        self.can_hit(thing) && (self.modifiers().ghost || world.is_exposed_to(thing, from))
    }

    /// The first wall along a line, unless it is a ghost.
    pub fn wall_along(&self, from: Vec3, direction: Vec3, length: f32, world: &World) -> Option<Touch> {
        (!self.modifiers().ghost).then(|| world.wall_along(from, direction, length)).flatten()
    }

    pub fn bounce(&mut self, normal: Vec3) {
        let after = reflected(self.velocity, normal);
        self.course = Rotation::rotation_between(&self.velocity, &after)
            .map_or(facing(after), |turn| facing(turn * self.course * Vec3::z()));
        self.velocity = after;
    }

    pub fn end(&mut self) {
        self.life = 0.0;
    }
}
